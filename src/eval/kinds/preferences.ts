import { MED_REWARDBENCH_ASPECTS } from '../../core/aspects.js'
import { fieldError, shortName } from '../../core/parse.js'
import type { ItemResponse } from '../item.js'
import { isNotAvailable } from '../tables/cells.js'
import type { Row } from '../tables/row.js'

export const PAIR_FIELDS = {
  response_a: ['answer1_text', 'answer_a', 'response_1', 'response1', 'output_1', 'output_a'],
  response_b: ['answer2_text', 'answer_b', 'response_2', 'response2', 'output_2', 'output_b'],
  preference: ['human_answer', 'preferred', 'winner', 'label'],
}

const FAMILY = {
  prefixes: ['preference', 'human_answer'],
  members: [...MED_REWARDBENCH_ASPECTS, 'safety'],
  lone: 'overall',
}
const SIDE = /^(?:(?:response|model|answer)[ _]?)?([ab])$/i
const TIE = /^(?:tie\b.*|equal|same|both|neither|draw)$/i

/** For each aspect, the label of response A: 1 if it is preferred, 0 if B is, a half for a tie. */
export function readPreferences(row: Row): Record<string, number> {
  const cells = [...row.family('preference', FAMILY)]
  const labels = cells.flatMap(([aspect, { column, value }]) => {
    if (isNotAvailable(value)) return []
    const text = String(value).trim()
    const side = SIDE.exec(text)?.[1]?.toUpperCase()
    if (side || TIE.test(text)) return [[aspect, side ? Number(side === 'A') : 0.5] as const]
    const why = /^\d/.test(text) ? ', since data sets differ on what 1 means' : ''
    throw fieldError('invalid_request', shortName(column), `expected A, B or tie${why}`)
  })
  if (cells.length === 0) row.missing('preference')
  if (labels.length === 0) throw row.fault('preference', 'is empty')
  return Object.fromEntries(labels)
}

export function labelledPair(a: string, b: string, ofA: Record<string, number>): ItemResponse[] {
  const ofB = Object.entries(ofA).map(([aspect, label]) => [aspect, 1 - label])
  return [
    { text: a, labels: ofA },
    { text: b, labels: Object.fromEntries(ofB) },
  ]
}
