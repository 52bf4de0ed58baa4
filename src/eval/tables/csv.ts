import { pipeline, Readable } from 'node:stream'
import { CsvError, parse } from 'csv-parse'
import { parse as parseWhole } from 'csv-parse/sync'
import { fieldError, shortName } from '../../core/parse.js'
import { streamText } from '../../core/text-file.js'
import { plainName, type RawRow } from './raw-row.js'

const DELIMITERS = [',', ';', '\t', '|']
const MAX_TITLE_LINES = 30
const MAX_ROW_BYTES = 256 * 1024 * 1024
const LENIENT = { relax_column_count: true, relax_quotes: true, record_delimiter: '\n' }

interface Layout {
  delimiter: string
  headerLine: number
}

/** `opening` is the start of the text, and `known` the plain names that a header may hold. */
export async function* readCsv(
  path: string,
  opening: string,
  known: ReadonlySet<string>,
): AsyncGenerator<RawRow> {
  const { delimiter, headerLine } = findHeader(opening, known)
  const parser = parse({ ...LENIENT, delimiter, max_record_size: MAX_ROW_BYTES })
  const text = Readable.from(fromLine(withLineFeeds(streamText(path)), headerLine))
  // A failure destroys the parser with its error, so it reaches the loop below.
  const records: AsyncIterable<string[]> = pipeline(text, parser, () => {})
  let header: string[] | undefined
  let line = headerLine
  try {
    for await (const record of records) {
      const place = `line ${line}`
      line += record.join('').split('\n').length
      if (!header) header = checkHeader(record, known, path)
      else if (record.some((cell) => cell.trim()) && !repeats(header, record)) {
        yield toRow(record, header, { place, delimiter })
      }
    }
  } catch (error) {
    if (!(error instanceof CsvError)) throw error
    const cause = error.code === 'CSV_QUOTE_NOT_CLOSED' ? 'a quote is never closed' : error.code
    throw fieldError('malformed_request', path, `line ${line} or later: ${cause}`)
  }
}

/** The line and the delimiter that show the most known names, which skips titles and `sep=;`. */
function findHeader(opening: string, known: ReadonlySet<string>): Layout {
  const lines = opening.split(/\r\n?|\n/, MAX_TITLE_LINES)
  const layouts = lines.flatMap((text, index) =>
    DELIMITERS.map((delimiter) => {
      const names = splitLine(text, delimiter).map(plainName).filter(Boolean)
      const matches = new Set(names.filter((name) => known.has(name))).size
      return { delimiter, headerLine: index + 1, matches, width: names.length }
    }),
  )
  const most = Math.max(...layouts.map(({ matches }) => matches))
  const fitting = layouts.filter(({ matches, width }) => matches === most && width > 1)
  return fitting[0] ?? { delimiter: ',', headerLine: 1 }
}

function splitLine(text: string, delimiter: string): string[] {
  try {
    return parseWhole(text, { ...LENIENT, delimiter })[0] ?? []
  } catch {
    return []
  }
}

function checkHeader(record: string[], known: ReadonlySet<string>, path: string): string[] {
  const names = record.map(plainName)
  const twice = names.find((name, index) => known.has(name) && names.indexOf(name) < index)
  if (twice)
    throw fieldError('malformed_request', path, `two columns are named ${shortName(twice)}`)
  return record.map((name) => name.trim())
}

/** Joining exports leaves their headers in the middle. */
function repeats(header: string[], record: string[]): boolean {
  return header.every((name, index) => record[index]?.trim() === name)
}

function toRow(record: string[], header: string[], row: { place: string; delimiter: string }) {
  if (record.slice(header.length).some((cell) => cell.trim())) {
    const fault = `has ${record.length} cells under a header of ${header.length}; quote any text that holds the delimiter`
    return { place: row.place, fault }
  }
  if (/^(?:grand )?totals?:?$/i.test(record[0]?.trim() ?? '') && record.includes('')) {
    return { place: row.place, fault: "is a spreadsheet's row of totals" }
  }
  const named = header.flatMap((name, index) => (name ? [[name, record[index]]] : []))
  return { ...row, cells: Object.fromEntries(named) }
}

async function* withLineFeeds(pieces: AsyncIterable<string>): AsyncGenerator<string> {
  let afterReturn = false
  for await (const piece of pieces) {
    if (piece === '') continue
    yield (afterReturn && piece[0] === '\n' ? piece.slice(1) : piece).replace(/\r\n?/g, '\n')
    afterReturn = piece.endsWith('\r')
  }
}

/** Titles never reach the parser, since a stray quote in one would swallow the header. */
async function* fromLine(pieces: AsyncIterable<string>, first: number): AsyncGenerator<string> {
  let line = 1
  for await (let piece of pieces) {
    for (; line < first && piece.includes('\n'); line += 1) {
      piece = piece.slice(piece.indexOf('\n') + 1)
    }
    if (line === first) yield piece
  }
}
