import { gzipSync } from 'node:zlib'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { readTable } from '../../../src/eval/tables/read-table.js'
import { parquet, workbench } from '../support.js'

const KNOWN = new Set(['question', 'response'])
const ROWS = [
  { question: 'Dose; in µg, please?', response: 'Say "5"\nthen stop' },
  { question: 'Why?', response: '' },
]
const CSV = 'question,response\n"Dose; in µg, please?","Say ""5""\nthen stop"\nWhy?,\n'
const SEMICOLONS = CSV.replace('n,r', 'n;r').replace('","', '";"').replace('?,', '?;')
const JSON_LINES = ROWS.map((row) => JSON.stringify(row)).join('\n')

async function read(content: string | Uint8Array, name = 'rows') {
  const rows = []
  for await (const row of readTable(workbench().write(name, content), KNOWN)) rows.push(row)
  return rows
}

const FORMS = {
  csv: CSV,
  'a byte order mark and CRLF': `\ufeff${CSV.replaceAll('\n', '\r\n')}`,
  'CR line ends': CSV.replaceAll('\n', '\r'),
  semicolons: SEMICOLONS,
  "Excel's sep line": `sep=;\n${SEMICOLONS}`,
  'tabs in UTF-16': Buffer.from(`\ufeff${SEMICOLONS.replace(/;(?! )/g, '\t')}`, 'utf16le'),
  'titles, one with a stray quote': `"Ratings, week 3\n\nquestion bank, v2\n${CSV}`,
  'blank rows and a repeated header': CSV.replace('Why', '\n,\nquestion,response\nWhy'),
  'a trailing delimiter': CSV.replace('response\n', 'response,\n').replace('?,', '?,,'),
  'gzipped CSV': gzipSync(CSV),
  'JSON Lines': JSON_LINES,
  'gzipped JSON Lines': gzipSync(`\n${JSON_LINES}\r\n`),
  'a JSON list': JSON.stringify(ROWS, null, 2),
  Parquet: parquet(ROWS),
}

test.each(Object.entries(FORMS))('%s reads like a clean file', async (_, content) => {
  expect((await read(content)).map((row) => row.cells)).toEqual(ROWS)
})

test('a row is placed by the line on which it starts', async () => {
  const rows = await read(`Title\r\n${CSV.replaceAll('\n', '\r\n')}\r\na,b,c\r\n`)
  expect(rows.map(({ place }) => place)).toEqual(['line 3', 'line 5', 'line 7'])
  expect(rows[2].fault).toMatch('3 cells under a header of 2')
})

test('a row of totals is not taken for data', async () => {
  expect((await read(`${CSV}Total,\n`))[2].fault).toMatch('row of totals')
})

test('a bad line of JSON does not take its neighbours with it', async () => {
  expect(await read('{"a": NaN, "b": "NaN"}\n{"a": \n\n[1]\n{"a": 2}')).toEqual([
    { place: 'line 1', cells: { a: null, b: 'NaN' } },
    { place: 'line 2', fault: 'not valid JSON' },
    { place: 'line 4', fault: 'expected a JSON object' },
    { place: 'line 5', cells: { a: 2 } },
  ])
})

test('Parquet keeps bytes as bytes and 64-bit ids whole, across row groups', async () => {
  const rows = [1n, 2n, 2n ** 60n + 1n].map((id) => ({ id, image: Uint8Array.of(0xff, 0xd8) }))
  const cells = (await read(parquet(rows, { image: 'BYTE_ARRAY' }))).map((row) => row.cells)
  expect(cells.map(({ id }) => id)).toEqual([1, 2, '1152921504606846977'])
  expect([...cells[2].image]).toEqual([0xff, 0xd8])
})

test.each([
  ['question,response\na,b\n"c,d\ne,f\n', /line \d or later: a quote is never closed/],
  ['question,Response,response\n', 'two columns are named response'],
  ['PK\x03\x04', 'save it as CSV'],
  ['version https://git-lfs.github.com/spec/v1\n', 'git lfs pull'],
  [parquet(ROWS).subarray(0, 40), 'not readable Parquet'],
  [gzipSync(CSV).subarray(0, 30), 'cut off'],
])('a file that cannot be read says why: %#', async (content, message) => {
  await expect(read(content)).rejects.toThrow(message)
})

test('any text survives a CSV cell', async () => {
  const unit = fc.constantFrom('a', 'é', ' ', ',', ';', '\t', '"', '\n', '|', '\\')
  const texts = fc.sample(fc.string({ unit }), { seed: 1, numRuns: 500 })
  const lines = texts.map((text) => `q,"${text.replaceAll('"', '""')}"`)
  const rows = await read(['question,response', ...lines].join('\n'))
  expect(rows.map((row) => row.cells.response)).toEqual(texts)
})
