import { hashValue } from '../../core/hash.js'
import type { Item } from '../item.js'
import type { RowContext, Source } from '../source.js'
import type { Row } from '../tables/row.js'
import type { EvalKind } from '../task.js'
import { PairsTask } from '../tasks/pairs.js'
import { CASE_FIELDS, chatIn, type Given, readCase, responseText } from './case-columns.js'
import { labelledPair, PAIR_FIELDS, readPreferences } from './preferences.js'

const FIELDS = {
  ...CASE_FIELDS,
  ...PAIR_FIELDS,
  chosen: ['response_chosen', 'chosen_response', 'text_chosen'],
  rejected: ['response_rejected', 'rejected_response', 'text_rejected'],
}
const LAST_TURN = '\n\nAssistant:'

export const pairsKind: EvalKind = {
  summary: 'two responses and the preferred one, or chosen and rejected',
  takes: ['target'],
  plan(source) {
    const read = (row: Row, context: RowContext) => readPair(row, context, source)
    const items = source.rows(source.options.path, { fields: FIELDS, read })
    return { items, task: new PairsTask(source.options) }
  },
}

function readPair(row: Row, context: RowContext, source: Source): Item {
  if (row.has('response_a') || !row.has('chosen')) {
    const [a, b] = [responseText(row, 'response_a'), responseText(row, 'response_b')]
    return {
      ...readCase(row, context, source),
      responses: labelledPair(a, b, readPreferences(row)),
    }
  }
  const [chosen, rejected] = [splitSide(row, 'chosen'), splitSide(row, 'rejected')]
  if (hashValue(chosen.prompt) !== hashValue(rejected.prompt)) {
    throw row.fault('rejected', 'its prompt differs from that of the chosen response')
  }
  const responses = labelledPair(chosen.text, rejected.text, { overall: 1 })
  return { ...readCase(row, context, source, chosen.prompt), responses }
}

/** A side may carry its prompt: as the earlier turns of a chat, or as a Human/Assistant transcript. */
function splitSide(row: Row, field: string): { prompt: Given; text: string } {
  const text = responseText(row, field)
  const chat = chatIn(row, field)
  if (chat) return { prompt: chat.length > 1 ? { messages: chat.slice(0, -1) } : {}, text }
  const turn = text.lastIndexOf(LAST_TURN)
  if (turn < 0 || row.value('question') !== undefined) return { prompt: {}, text }
  return {
    prompt: { question: text.slice(0, turn).trim() },
    text: text.slice(turn + LAST_TURN.length).trim(),
  }
}
