import { isRecord } from '../../core/json.js'
import { fieldError } from '../../core/parse.js'
import { readLines, streamText } from '../../core/text-file.js'
import type { RawRow } from './raw-row.js'

const MAX_LIST_CHARACTERS = 256 * 1024 * 1024
const STRING_OR_NAN = /"[^"\\]*(?:\\.[^"\\]*)*"|\bNaN\b/g

export async function* readJsonLines(path: string): AsyncGenerator<RawRow> {
  for await (const { number, text } of readLines(path)) {
    yield toRow(parseLeniently(text), `line ${number}`)
  }
}

/** One JSON list cannot be streamed by the built-in parser, so it is read whole. */
export async function* readJsonList(path: string): AsyncGenerator<RawRow> {
  let text = ''
  for await (const piece of streamText(path)) {
    text += piece
    if (text.length > MAX_LIST_CHARACTERS) {
      throw fieldError('limit_exceeded', path, 'too large for one JSON list; save it as JSON Lines')
    }
  }
  const rows = parseLeniently(text)
  if (!Array.isArray(rows)) throw fieldError('malformed_request', path, 'not a valid JSON list')
  for (const [index, row] of rows.entries()) yield toRow(row, `row ${index + 1}`)
}

function toRow(value: unknown, place: string): RawRow {
  if (isRecord(value)) return { place, cells: value }
  return { place, fault: value === undefined ? 'not valid JSON' : 'expected a JSON object' }
}

/** Python writes NaN for an empty cell of a data frame. */
function parseLeniently(text: string): unknown {
  try {
    return JSON.parse(text)
  } catch {
    try {
      return JSON.parse(text.replace(STRING_OR_NAN, (found) => (found === 'NaN' ? 'null' : found)))
    } catch {
      return undefined
    }
  }
}
