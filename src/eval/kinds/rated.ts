import { MED_REWARDBENCH_ASPECTS } from '../../core/aspects.js'
import type { Item } from '../item.js'
import type { RowContext, Source } from '../source.js'
import type { Row } from '../tables/row.js'
import type { Keyed } from '../tables/spool.js'
import type { EvalKind } from '../task.js'
import { RankingTask } from '../tasks/ranking.js'
import { CASE_FIELDS, caseKey, RESPONSE_NAMES, readCase, responseText } from './case-columns.js'
import { GROUP_NAMES, joinGroups } from './groups.js'

export const RATED_FIELDS = {
  ...CASE_FIELDS,
  group: GROUP_NAMES,
  response: RESPONSE_NAMES,
  ratings: ['rating', 'score', 'grade', 'label'],
}
const RATINGS = {
  prefixes: ['ratings', 'rating'],
  members: [...MED_REWARDBENCH_ASPECTS, 'safety'],
  lone: 'overall',
}

export const ratedKind: EvalKind = {
  summary: 'responses with ratings, grouped by question',
  takes: ['target'],
  plan(source) {
    const read = (row: Row, context: RowContext) => readRated(row, context, source)
    const rows = source.rows(source.options.path, { fields: RATED_FIELDS, read })
    return { items: joinGroups(rows, source), task: new RankingTask(source.options) }
  },
}

function readRated(row: Row, context: RowContext, source: Source): Keyed<Item> {
  const item = readCase(row, context, source)
  const text = responseText(row, 'response')
  const labels = readRatings(row) ?? row.missing('ratings')
  if (Object.keys(labels).length === 0) throw row.fault('ratings', 'is empty')
  const group = row.text('group')
  const responses = [{ text, labels }]
  return [group ?? caseKey(item), { ...item, id: group ?? item.id, responses }]
}

/** Undefined if the row has no column of ratings. */
export function readRatings(row: Row): Record<string, number> | undefined {
  const ratings = [...row.family('ratings', RATINGS)]
  const labels = ratings.flatMap(([aspect, cell]) => {
    const rating = row.asNumber(cell)
    return rating === undefined ? [] : [[aspect, rating] as const]
  })
  return ratings.length > 0 ? Object.fromEntries(labels) : undefined
}
