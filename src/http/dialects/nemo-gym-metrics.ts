import { z } from 'zod'
import { isRecord } from '../../core/json.js'

type Row = Record<string, unknown>

const TASK_INDEX = '_ng_task_index'
const ROLLOUT_INDEX = '_ng_rollout_index'

const metrics = z.record(z.string(), z.number())

export const aggregateReply = z.object({
  group_level_metrics: z.array(metrics),
  agent_metrics: metrics,
  key_metrics: metrics,
})

/** Statistics of every numeric field, named as NeMo Gym names them: `mean/reward`, `std/reward`. */
export function aggregateMetrics(rows: Row[]): z.output<typeof aggregateReply> {
  const tasks = new Map<number, Row[]>()
  for (const row of rows) {
    const task = row[TASK_INDEX]
    append(tasks, typeof task === 'number' ? task : 0, row)
  }
  const overall = describeRows(rows)
  return {
    group_level_metrics: [...tasks]
      .sort(([a], [b]) => a - b)
      .map(([task, group]) => ({ ...describeRows(group), [TASK_INDEX]: task })),
    agent_metrics: overall,
    key_metrics: Object.fromEntries(
      Object.entries(overall).filter(([name]) => name.startsWith('mean/')),
    ),
  }
}

function describeRows(rows: Row[]): Record<string, number> {
  const columns = new Map<string, number[]>()
  for (const row of rows) {
    const usage = isRecord(row.response) && isRecord(row.response.usage) ? row.response.usage : {}
    for (const [field, value] of Object.entries({ ...row, ...usage })) {
      if (field === TASK_INDEX || field === ROLLOUT_INDEX) continue
      if (typeof value === 'number' || typeof value === 'boolean') append(columns, field, +value)
    }
  }
  return Object.fromEntries(
    [...columns].flatMap(([field, values]) =>
      Object.entries(describe(values)).map(([name, value]) => [`${name}/${field}`, value]),
    ),
  )
}

function describe(values: number[]) {
  const sorted = values.toSorted((a, b) => a - b)
  const at = (index: number) => sorted[index] as number
  const last = sorted.length - 1
  const mean = sorted.reduce((sum, value) => sum + value, 0) / sorted.length
  const squares = sorted.reduce((sum, value) => sum + (value - mean) ** 2, 0)
  return {
    mean,
    max: at(last),
    min: at(0),
    median: (at(Math.floor(last / 2)) + at(Math.ceil(last / 2))) / 2,
    std: last === 0 ? 0 : Math.sqrt(squares / last),
  }
}

function append<Key, Value>(lists: Map<Key, Value[]>, key: Key, value: Value): void {
  const list = lists.get(key) ?? []
  list.push(value)
  lists.set(key, list)
}
