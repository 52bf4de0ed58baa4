import type { Item } from '../item.js'
import { caseKey, readCase, responseText } from '../kinds/case-columns.js'
import { RATED_FIELDS, readRatings } from '../kinds/rated.js'
import type { RowContext, Source } from '../source.js'
import type { Row } from '../tables/row.js'
import type { Keyed } from '../tables/spool.js'

const { group: _, ...fields } = RATED_FIELDS
const FIELDS = { ...fields, wrong: ['wrong_answer', 'incorrect_answer', 'distractor'] }

/** Rows of one case are joined, whatever their `group`, which in many files is a patient. */
export async function* auditRows(source: Source): AsyncGenerator<Item> {
  const read = (row: Row, context: RowContext) => readRow(row, context, source)
  const rows = source.rows(source.options.path, { fields: FIELDS, read })
  for await (const [first, ...others] of source.grouped(rows)) {
    yield { ...first, responses: [first, ...others].flatMap(({ responses }) => responses) }
  }
}

function readRow(row: Row, context: RowContext, source: Source): Keyed<Item> {
  const item = readCase(row, context, source)
  const labels = (row.has('response') && readRatings(row)) || {}
  const isRated = Object.keys(labels).length > 0
  if (!isRated && item.fields.reference === undefined) row.missing('reference')
  const responses = isRated ? [{ text: responseText(row, 'response'), labels }] : []
  const wrong = row.text('wrong')
  return [caseKey(item), { ...item, responses, ...(wrong && { extra: { wrong } }) }]
}
