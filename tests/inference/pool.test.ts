import { rmSync } from 'node:fs'
import { afterAll, expect, onTestFinished, test } from 'vitest'
import { createLogger } from '../../src/core/logger.js'
import { createRegistry } from '../../src/core/metrics.js'
import { attachTiming, RequestTiming } from '../../src/core/timing.js'
import { Pool, type Turn } from '../../src/inference/pool.js'
import { poolMetrics } from '../../src/inference/pool-metrics.js'
import { tempFolder } from '../support/files.js'
import type { ScriptedContract } from '../support/scripted-worker.js'

const registry = createRegistry()
const start = (stallSeconds: number, model = '.', settings = {}) =>
  Pool.start<ScriptedContract>({
    entry: new URL('../support/scripted-worker.js', import.meta.url),
    model,
    provider: 'cpu',
    workers: 1,
    threads: 1,
    stallSeconds,
    logger: createLogger('silent'),
    metrics: poolMetrics(registry, `stall ${stallSeconds}`),
    ...settings,
  })
const pool = await start(100)
afterAll(() => pool.close())

const ENDLESS = 1e9
const act = (job: Omit<ScriptedContract['job'], 'kind'>, turn: Partial<Turn> = {}, on = pool) =>
  on.run({ kind: 'act', ...job }, { signal: new AbortController().signal, size: 1, ...turn })
const restarts = async () =>
  (await registry.getSingleMetric('medjudge_inference_worker_restarts_total').get()).values[0].value

test('a short job passes a long one that is running and those that wait, which stop when abandoned', async () => {
  const [pid] = pool.pids
  const caller = new AbortController()
  const long = [1, 2, 3].map(() =>
    act({ name: 'long', steps: ENDLESS }, { signal: caller.signal, size: 9000 }),
  )
  expect(await act({ name: 'short' })).toMatchObject({ name: 'short' })
  caller.abort(new Error('gone'))
  for (const { reason } of (await Promise.allSettled(long)) as PromiseRejectedResult[]) {
    expect(reason.message).toBe('gone')
  }
  expect(await act({ name: 'next' }, { size: 9000 })).toMatchObject({ name: 'next' })
  expect(pool.pids).toEqual([pid])
})

test('fault 18: a run may borrow cores only while the other workers are idle', async () => {
  const two = await start(99, '.', { workers: 2, loneThreads: 2 })
  onTestFinished(() => two.close())
  const mayWiden = async () => (await act({ name: 'probe' }, {}, two)).mayWiden
  expect(await mayWiden()).toBe(true)

  // The second job goes to the other worker, and outlasts the first.
  const caller = new AbortController()
  const first = act({ name: 'first' }, {}, two)
  act({ name: 'endless', steps: ENDLESS }, { signal: caller.signal }, two).catch(() => {})
  await first
  expect(await mayWiden()).toBe(false)
  caller.abort()
  await expect.poll(mayWiden, { timeout: 20_000 }).toBe(true)

  const [lone] = two.pids
  process.kill(lone, 'SIGKILL')
  await expect
    .poll(() => two.pids.length === 2 && !two.pids.includes(lone), { timeout: 20_000 })
    .toBe(true)
  expect(await mayWiden()).toBe(true)
})

test('one large batch does not starve a later request', async () => {
  const { signal } = new AbortController()
  const batch = Array.from({ length: 40 }, () => act({ name: 'batch' }, { signal }))
  const [later, first] = await Promise.all([act({ name: 'later' }), ...batch])
  expect(later.order - first.order).toBeLessThan(8)
})

test("a job's time reaches its request, by stage", async () => {
  const { signal } = new AbortController()
  const timing = new RequestTiming('id')
  attachTiming(signal, timing)
  await act({ name: 'timed' }, { signal })
  expect(Object.keys(timing.stages())).toEqual(['queue', 'inference'])
})

test('an error is no reason to retry, or to replace the worker', async () => {
  await expect(act({ name: 'odd', fault: 'throw' })).rejects.toThrow('no such tensor')
  expect(await restarts()).toBe(0)
})

test('fault 17: an input that kills workers is tried twice and fails alone', async () => {
  const jobs = [
    { name: 'beside', steps: 20 },
    { name: 'poison', fault: 'die' as const },
    { name: 'behind' },
  ]
  expect(await Promise.allSettled(jobs.map((job) => act(job)))).toMatchObject([
    { value: { name: 'beside' } },
    { reason: { code: 'inference_failed' } },
    { value: { name: 'behind' } },
  ])
  expect(await restarts()).toBe(2)
})

test('fault 17: a worker that hangs is replaced, and its job is retried; if none can start, jobs fail at once', async () => {
  const folder = tempFolder()
  const impatient = await start(3, folder)
  try {
    const [pid] = impatient.pids
    process.kill(pid, 'SIGSTOP')
    expect(await act({ name: 'held' }, {}, impatient)).toMatchObject({ name: 'held' })
    expect(impatient.pids).not.toContain(pid)

    rmSync(folder, { recursive: true })
    process.kill(impatient.pids[0], 'SIGKILL')
    await expect(act({ name: 'late' }, {}, impatient)).rejects.toThrow('cannot start')
  } finally {
    await impatient.close()
  }
})

test('closing fails the jobs that run and those that wait', async () => {
  const jobs = Promise.allSettled([1, 2, 3].map(() => act({ name: 'long', steps: ENDLESS })))
  await pool.close()
  expect((await jobs).map(({ status }) => status)).toEqual(['rejected', 'rejected', 'rejected'])
})
