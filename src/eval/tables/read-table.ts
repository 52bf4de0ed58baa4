import { open } from 'node:fs/promises'
import { fieldError } from '../../core/parse.js'
import { streamText } from '../../core/text-file.js'
import { readCsv } from './csv.js'
import { readJsonLines, readJsonList } from './json-rows.js'
import type { RawRow } from './raw-row.js'

const OPENING_CHARACTERS = 64 * 1024

/** Streams CSV, JSON Lines or Parquet, told apart by content. `known` helps to find a header. */
export async function* readTable(path: string, known: ReadonlySet<string>): AsyncGenerator<RawRow> {
  const magic = await readMagic(path)
  // Loaded on demand, so that other commands do not wait for its decompressors.
  if (magic === 'PAR1') return yield* (await import('./parquet.js')).readParquet(path)
  if (magic === 'PK\x03\x04') {
    throw fieldError('malformed_request', path, 'is a workbook or a zip file; save it as CSV')
  }
  const opening = await readOpening(path)
  if (opening.startsWith('version https://git-lfs')) {
    throw fieldError('malformed_request', path, 'is a Git LFS pointer; run git lfs pull')
  }
  if (/^\s*\[\s*[{\]]/.test(opening)) return yield* readJsonList(path)
  const isJsonLines = /^\s*\{/.test(opening) || /\.(?:jsonl|ndjson)(?:\.gz)?$/i.test(path)
  yield* isJsonLines ? readJsonLines(path) : readCsv(path, opening, known)
}

async function readMagic(path: string): Promise<string> {
  // The text reader says why a file cannot be opened.
  const file = await open(path).catch(() => undefined)
  try {
    const status = await file?.stat()
    if (path === '-' || status?.isFIFO()) {
      throw fieldError('invalid_request', path, 'is a pipe; save it to a file first')
    }
    if (!file || !status?.isFile()) return ''
    return (await file.read(Buffer.alloc(4), 0, 4, 0)).buffer.toString('latin1')
  } finally {
    await file?.close()
  }
}

async function readOpening(path: string): Promise<string> {
  let opening = ''
  for await (const piece of streamText(path)) {
    opening += piece
    if (opening.length >= OPENING_CHARACTERS) break
  }
  return opening
}
