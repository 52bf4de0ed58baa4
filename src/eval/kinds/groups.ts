import type { Item } from '../item.js'
import type { Source } from '../source.js'
import type { Keyed } from '../tables/spool.js'
import { caseKey } from './case-columns.js'

export const GROUP_NAMES = ['group_id', 'question_id', 'prompt_id', 'uid', 'group_index']

/** Joins rows of one response each into their groups. */
export async function* joinGroups(
  rows: AsyncIterable<Keyed<Item>>,
  source: Source,
): AsyncGenerator<Item> {
  let alone = 0
  for await (const [first, ...others] of source.grouped(rows)) {
    const key = caseKey(first)
    for (const other of others) {
      if (caseKey(other) === key) first.responses.push(...other.responses)
      else {
        const cause = `its question, reference or image differs from its group's, at ${first.place}`
        source.problems.badRow(other.place, cause)
      }
    }
    if (first.responses.length === 1) alone += 1
    yield first
  }
  if (alone > 0) source.notes.push(`Groups of one response, which give no pair: ${alone}.`)
}
