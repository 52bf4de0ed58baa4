import { createReadStream } from 'node:fs'
import { pipeline, Readable } from 'node:stream'
import { TextDecoder } from 'node:util'
import { createGunzip } from 'node:zlib'
import { MedjudgeError } from './errors.js'

export interface Line {
  /** Counted from 1, blank lines included. */
  number: number
  text: string
}

interface ReadOptions {
  /** Told the size of each piece of the file as it is stored, for a progress bar. */
  onBytes?: (count: number) => void
}

type Bytes = AsyncIterable<Uint8Array>

const MAX_LINE_LENGTH = 256 * 1024 * 1024
const LINE_END = /\r\n?|\n/

const READ_FAULTS: Record<string, string> = {
  ENOENT: 'no such file',
  EISDIR: 'is a folder, not a file',
  EACCES: 'permission denied',
  Z_BUF_ERROR: 'the gzip data is cut off',
  Z_DATA_ERROR: 'the gzip data is damaged',
  ERR_ENCODING_INVALID_ENCODED_DATA: 'is not UTF-8 or UTF-16 text; save it as UTF-8',
}

/**
 * Streams a file, or stdin for `-`, as text without its byte order mark. Gzip and UTF-16 are
 * recognised from the bytes. Other encodings are refused: a guess could turn µg into something else.
 */
export async function* streamText(path: string, options: ReadOptions = {}): AsyncGenerator<string> {
  try {
    const stored = await peek(count(path === '-' ? process.stdin : createReadStream(path), options))
    const isGzip = stored.head[0] === 0x1f && stored.head[1] === 0x8b
    const { head, all } = isGzip ? await peek(gunzip(stored.all)) : stored
    const decoder = new TextDecoder(encodingOf(head), { fatal: true })
    for await (const chunk of all) yield decoder.decode(chunk, { stream: true })
    yield decoder.decode()
  } catch (error) {
    const { code = '', message } = error as NodeJS.ErrnoException
    throw new MedjudgeError('malformed_request', `${path}: ${READ_FAULTS[code] ?? message}`, {
      cause: error,
    })
  }
}

export async function readText(path: string): Promise<string> {
  let text = ''
  for await (const piece of streamText(path)) text += piece
  return text
}

/** The lines of `streamText` that are not blank, whether they end in LF, CRLF or CR. */
export async function* readLines(path: string, options: ReadOptions = {}): AsyncGenerator<Line> {
  let number = 1
  let pending = ''
  let afterReturn = false
  for await (const piece of streamText(path, options)) {
    if (piece === '') continue
    // A CRLF may be split between two pieces.
    const parts = (afterReturn && piece[0] === '\n' ? piece.slice(1) : piece).split(LINE_END)
    afterReturn = piece.endsWith('\r')
    const unfinished = parts.pop()
    for (const part of parts) {
      // Trimming also drops the byte order marks that joining files leaves in the middle.
      const text = (pending + part).trim()
      if (text) yield { number, text }
      number += 1
      pending = ''
    }
    pending += unfinished
    if (pending.length > MAX_LINE_LENGTH) {
      const cause = `line ${number} is longer than ${MAX_LINE_LENGTH} characters`
      throw new MedjudgeError('limit_exceeded', `${path}: ${cause}`)
    }
  }
  if (pending.trim()) yield { number, text: pending.trim() }
}

async function* count(source: Bytes, { onBytes }: ReadOptions): Bytes {
  for await (const chunk of source) {
    onBytes?.(chunk.length)
    yield chunk
  }
}

function gunzip(source: Bytes): Bytes {
  // A failure destroys the last stream with its error, so it reaches whoever is reading.
  return pipeline(Readable.from(source), createGunzip(), () => {})
}

/** The first two bytes or more, and the whole stream with those put back. */
async function peek(source: Bytes): Promise<{ head: Buffer; all: Bytes }> {
  const iterator = source[Symbol.asyncIterator]()
  let head = Buffer.alloc(0)
  while (head.length < 2) {
    const next = await iterator.next()
    if (next.done) break
    head = Buffer.concat([head, next.value])
  }
  async function* all(): Bytes {
    try {
      yield head
      yield* { [Symbol.asyncIterator]: () => iterator }
    } finally {
      await iterator.return?.()
    }
  }
  return { head, all: all() }
}

function encodingOf([first, second]: Buffer): string {
  if ((first === 0xff && second === 0xfe) || (first !== 0 && second === 0)) return 'utf-16le'
  if ((first === 0xfe && second === 0xff) || (first === 0 && second !== 0)) return 'utf-16be'
  return 'utf-8'
}
