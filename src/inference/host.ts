// The worker's side of a pool. An entry module calls `host` once.
import { MedjudgeError } from '../core/errors.js'
import type { Contract, FromWorker, Outcome, Stage, Station, ToWorker } from './protocol.js'
import { type Batcher, type Owner, Steps } from './steps.js'

const PROGRESS_EVERY_MS = 100

export interface JobContext {
  /** Aborts when nobody waits for the job any more. Its next step then rejects. */
  signal: AbortSignal
  /** Runs `work` in its turn, with the worker to itself. Steps must not nest. */
  step<Value>(stage: Stage, work: () => Value | Promise<Value>): Promise<Value>
  /** A step that may share its run with other jobs' inputs of about the same `length`. */
  infer<Input, Output>(
    batcher: Batcher<Input, Output>,
    input: Input,
    length: number,
  ): Promise<Output>
  /** Counts the time until `work` returns, for what is too brief to wait for a turn. */
  time<Value>(stage: Stage, work: () => Value): Value
}

export type RunJob<Model extends Contract> = (
  job: Model['job'],
  context: JobContext,
) => Promise<Model['results'][Model['job']['kind']]>

/** Loads the model and warms it up, for which it may use `context`. */
export type Load<Model extends Contract> = (
  settings: Model['settings'],
  station: Station,
  context: JobContext,
) => Promise<RunJob<Model>>

export function host<Model extends Contract>(load: Load<Model>): void {
  const cancels = new Map<number, AbortController>()
  let run: RunJob<Model>
  let lastSent = 0
  let othersAreIdle = false
  const send = (message: FromWorker) => {
    lastSent = performance.now()
    if (process.connected) process.send?.(message)
  }
  const steps = new Steps(() => {
    if (performance.now() - lastSent > PROGRESS_EVERY_MS) send({ progress: true })
  })

  process.on('message', async (message: ToWorker) => {
    if ('cancel' in message) return cancels.get(message.cancel)?.abort()
    if ('othersAreIdle' in message) {
      othersAreIdle = message.othersAreIdle
      return
    }
    const cancel = new AbortController()
    cancels.set(message.id, cancel)
    const owner = { lane: 'lane' in message ? message.lane : '', signal: cancel.signal, times: {} }
    const context = contextOf(owner, steps)
    const outcome = await outcomeOf(owner, async () => {
      if ('job' in message) return run(message.job, context)
      const station = { ...message.placement, othersAreIdle: () => othersAreIdle }
      run = await load(message.start, station, context)
      return null
    })
    cancels.delete(message.id)
    send({ id: message.id, ...outcome })
  })
  process.on('disconnect', () => process.exit())
  // Ctrl-C and some supervisors signal the whole process group; the service still has to drain.
  for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => {})
}

function contextOf(owner: Owner, steps: Steps): JobContext {
  return {
    signal: owner.signal,
    step(stage, work) {
      const batcher = { run: async () => [await work()] }
      return steps.take(owner, { stage, batcher, input: null, length: 1 })
    },
    infer: (batcher, input, length) =>
      steps.take(owner, { stage: 'inference', batcher, input, length }),
    time(stage, work) {
      const start = performance.now()
      try {
        return work()
      } finally {
        owner.times[stage] = (owner.times[stage] ?? 0) + performance.now() - start
      }
    },
  }
}

async function outcomeOf({ times }: Owner, work: () => Promise<unknown>): Promise<Outcome> {
  try {
    return { result: (await work()) ?? null, times }
  } catch (thrown) {
    if (thrown instanceof MedjudgeError) return { error: thrown.toJSON(), times }
    const cause = thrown instanceof Error ? thrown.message : String(thrown)
    return { error: new MedjudgeError('inference_failed', cause.trim()).toJSON(), times }
  }
}
