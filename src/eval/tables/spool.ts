import { appendFileSync, rmSync, writeFileSync } from 'node:fs'
import { sha256 } from '../../core/hash.js'
import { readLines } from '../../core/text-file.js'

const BUFFER_CHARACTERS = 64 * 1024
const PART_CHARACTERS = 2 * 1024 * 1024
const MAX_PARTS = 256

/** A list kept on disk, which can be read many times in little memory. */
export class Spool<Value> implements AsyncIterable<Value> {
  length = 0
  characters = 0
  private pending = ''

  constructor(readonly path: string) {
    writeFileSync(path, '')
  }

  push(value: Value): void {
    const line = `${JSON.stringify(value)}\n`
    this.length += 1
    this.characters += line.length
    this.pending += line
    if (this.pending.length > BUFFER_CHARACTERS) this.flush()
  }

  async *[Symbol.asyncIterator](): AsyncGenerator<Value> {
    this.flush()
    for await (const { text } of readLines(this.path)) yield JSON.parse(text)
  }

  private flush(): void {
    appendFileSync(this.path, this.pending)
    this.pending = ''
  }
}

export type Keyed<Value> = readonly [key: string, value: Value]

/**
 * Gathers the values of each key, wherever they stand and in the order they came. Logs interleave
 * their groups, so a large input is split by key on disk, and one part is held at a time.
 */
export async function* groupByKey<Value>(
  entries: AsyncIterable<Keyed<Value>>,
  scratchPath: string,
  partCharacters = PART_CHARACTERS,
): AsyncGenerator<[Value, ...Value[]]> {
  const spool = new Spool<Keyed<Value>>(scratchPath)
  for await (const entry of entries) spool.push(entry)
  for await (const part of split(spool, partCharacters)) {
    const groups = new Map<string, [Value, ...Value[]]>()
    for await (const [key, value] of part) {
      if (!groups.get(key)?.push(value)) groups.set(key, [value])
    }
    rmSync(part.path)
    yield* groups.values()
  }
}

async function* split<Value>(
  spool: Spool<Keyed<Value>>,
  partCharacters: number,
  depth = 0,
): AsyncGenerator<Spool<Keyed<Value>>> {
  // Two rounds split 100 GB; a part still larger is one group, which no round would split.
  if (spool.characters <= partCharacters || depth === 2) return yield spool
  const count = Math.min(MAX_PARTS, Math.ceil((1.25 * spool.characters) / partCharacters))
  const parts = Array.from({ length: count }, (_, index) => {
    return new Spool<Keyed<Value>>(`${spool.path}.${index}`)
  })
  for await (const entry of spool) {
    parts[Number.parseInt(sha256(`${depth} ${entry[0]}`).slice(0, 8), 16) % count]?.push(entry)
  }
  rmSync(spool.path)
  for (const part of parts) yield* split(part, partCharacters, depth + 1)
}
