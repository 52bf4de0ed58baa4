import { appendFileSync, closeSync, ftruncateSync, openSync, readSync } from 'node:fs'
import type { ErrorBody } from '../../core/errors.js'

export interface Entry {
  /** A hash of the request and of who answered it. */
  key: string
  /** Its share of the wall time. */
  seconds: number
  reply?: unknown
  error?: ErrorBody
}

const VERSION = 1
const NEWLINE = 0x0a
const OFFSET_BITS = 36n
const PREFIX_DIGITS = 7
const HEAD = new RegExp(`^\\{"version":${VERSION},"key":"([0-9a-f]{${PREFIX_DIGITS}})`)

/**
 * Every reply, appended as it arrives, so that a killed run loses only the calls in flight.
 * In memory an entry takes 8 bytes: the start of its key, and its offset in the file.
 */
export class Journal {
  private readonly file: number
  private index = new BigUint64Array(0)

  constructor(path: string) {
    this.file = openSync(path, 'a+')
    this.reindex()
  }

  append({ key, ...rest }: Entry): void {
    appendFileSync(this.file, `${JSON.stringify({ version: VERSION, key, ...rest })}\n`)
  }

  /** The latest success, or else the latest failure, as of the last `reindex`. */
  find(key: string): Entry | undefined {
    const prefix = BigInt(`0x${key.slice(0, PREFIX_DIGITS)}`)
    let found: Entry | undefined
    for (let at = this.lowerBound(prefix << OFFSET_BITS); at < this.index.length; at += 1) {
      const packed = this.index[at] as bigint
      if (packed >> OFFSET_BITS !== prefix) break
      const entry = this.entryAt(Number(packed - (prefix << OFFSET_BITS)))
      if (entry?.key === key && (!found || found.error || !entry.error)) found = entry
    }
    return found
  }

  reindex(): void {
    let index = new BigUint64Array(1024)
    let count = 0
    let end = 0
    for (const line of this.linesFrom(0, 1 << 16)) {
      const prefix = HEAD.exec(line.toString('latin1', 0, 40))?.[1]
      if (prefix) {
        if (count === index.length) index = doubled(index)
        index[count++] = (BigInt(`0x${prefix}`) << OFFSET_BITS) + BigInt(end)
      }
      end += line.length + 1
    }
    // A kill may leave half a line, which the next entry would otherwise continue.
    ftruncateSync(this.file, end)
    this.index = index.subarray(0, count).sort()
  }

  close(): void {
    closeSync(this.file)
  }

  private lowerBound(wanted: bigint): number {
    let [low, high] = [0, this.index.length]
    while (low < high) {
      const middle = (low + high) >>> 1
      if ((this.index[middle] as bigint) < wanted) low = middle + 1
      else high = middle
    }
    return low
  }

  private entryAt(offset: number): Entry | undefined {
    const [line] = this.linesFrom(offset, 2048)
    try {
      return JSON.parse(String(line))
    } catch {
      // A damaged entry is asked again.
      return undefined
    }
  }

  /** Whole lines only. Each is valid until the next is asked for. */
  private *linesFrom(start: number, size: number): Generator<Buffer> {
    let buffer = Buffer.allocUnsafe(size)
    for (let offset = start; ; ) {
      const piece = buffer.subarray(0, readSync(this.file, buffer, 0, buffer.length, offset))
      let from = 0
      for (let end = piece.indexOf(NEWLINE); end >= 0; end = piece.indexOf(NEWLINE, from)) {
        yield piece.subarray(from, end)
        from = end + 1
      }
      if (piece.length < buffer.length) return
      if (from === 0) buffer = Buffer.allocUnsafe(buffer.length * 4)
      offset += from
    }
  }
}

function doubled(index: BigUint64Array): BigUint64Array<ArrayBuffer> {
  const larger = new BigUint64Array(index.length * 2)
  larger.set(index)
  return larger
}
