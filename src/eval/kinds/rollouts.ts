import type { Item } from '../item.js'
import type { RowContext, Source } from '../source.js'
import type { Row } from '../tables/row.js'
import type { Keyed } from '../tables/spool.js'
import type { EvalKind } from '../task.js'
import { RolloutsTask } from '../tasks/rollouts.js'
import { CASE_FIELDS, caseKey, RESPONSE_NAMES, readCase, responseText } from './case-columns.js'
import { GROUP_NAMES, joinGroups } from './groups.js'

const FIELDS = {
  ...CASE_FIELDS,
  reference: [...CASE_FIELDS.reference, 'label'],
  group: GROUP_NAMES,
  step: ['global_step', 'rollout_id', 'iteration'],
  response: RESPONSE_NAMES,
  reward: ['rewards', 'score'],
}

export const rolloutsKind: EvalKind = {
  summary: "a training run's responses, with the rewards that they were given",
  takes: [],
  plan(source) {
    const read = (row: Row, context: RowContext) => readRollout(row, context, source)
    const rows = source.rows(source.options.path, { fields: FIELDS, read })
    return { items: joinGroups(rows, source), task: new RolloutsTask(source.options) }
  },
}

function readRollout(row: Row, context: RowContext, source: Source): Keyed<Item> {
  const item = readCase(row, context, source)
  const text = responseText(row, 'response')
  const logged = row.number('reward') ?? row.missing('reward')
  const [step, group] = [row.text('step'), row.text('group')]
  const id = `${step === undefined ? '' : `step ${step}, `}${group ?? item.id}`
  // A prompt that returns in a later step is another group: its rewards were never compared.
  return [
    `${step}\n${group ?? caseKey(item)}`,
    { ...item, id, responses: [{ text, labels: { logged } }] },
  ]
}
