import { setImmediate as nextTurn } from 'node:timers/promises'
import { type BatchLimits, batchAround } from './batch.js'
import type { Stage, StageTimes } from './protocol.js'

/** A graph that takes several inputs in one run, and gives an output for each. */
export interface Batcher<Input, Output> {
  /** Without limits, every input runs alone. */
  limits?: BatchLimits | undefined
  run(inputs: Input[]): Promise<Output[]>
}

/** The job that a step belongs to. */
export interface Owner {
  lane: string
  signal: AbortSignal
  times: StageTimes
}

interface Request<Input, Output> {
  stage: Stage
  batcher: Batcher<Input, Output>
  input: Input
  /** In tokens. */
  length: number
}

interface Step extends Request<unknown, unknown> {
  owner: Owner
  resolve(output: unknown): void
  reject(error: unknown): void
}

/**
 * Runs the steps of a worker's jobs one at a time. Lanes share the worker's time equally, and one
 * that was idle goes next, so a short job waits for one step of a long one and no more.
 */
export class Steps {
  #waiting: Step[] = []
  /** The time at which each lane is next due, on a clock that follows the lane being served. */
  readonly #due = new Map<string, number>()
  #clock = 0
  #running = false

  constructor(private readonly onProgress: () => void) {}

  take<Input, Output>(owner: Owner, request: Request<Input, Output>): Promise<Output> {
    return new Promise((resolve, reject) => {
      this.#waiting.push({ ...request, owner, resolve, reject } as Step)
      if (!this.#running) void this.#runAll()
    })
  }

  async #runAll(): Promise<void> {
    this.#running = true
    while (this.#waiting.length > 0) {
      // A run blocks the thread, so new jobs and cancellations can only be read here.
      await nextTurn()
      const batch = this.#next()
      if (batch.length > 0) await this.#run(batch)
      // Lets the jobs that this run served ask for their next steps.
      if (this.#waiting.length === 0) await nextTurn()
    }
    this.#due.clear()
    this.#running = false
  }

  #next(): Step[] {
    for (const { owner, reject } of this.#waiting) {
      if (owner.signal.aborted) reject(owner.signal.reason)
    }
    const wanted = this.#waiting.filter(({ owner }) => !owner.signal.aborted)
    const dueAt = ({ owner }: Step) => this.#due.get(owner.lane) ?? Number.NEGATIVE_INFINITY
    const first = wanted.reduce<Step | undefined>(
      (best, step) => (best && dueAt(best) <= dueAt(step) ? best : step),
      undefined,
    )
    const limits = first?.batcher.limits
    const mates = wanted.filter(({ batcher }) => batcher === first?.batcher)
    const batch = !first ? [] : limits ? batchAround(first, mates, limits) : [first]
    this.#waiting = wanted.filter((step) => !batch.includes(step))
    return batch
  }

  async #run(batch: Step[]): Promise<void> {
    const [{ owner, batcher }] = batch as [Step]
    this.#clock = Math.max(this.#clock, this.#due.get(owner.lane) ?? 0)
    const start = performance.now()
    await this.#settle(batcher, batch)
    this.#due.set(owner.lane, this.#clock + performance.now() - start)
    this.onProgress()
  }

  async #settle(batcher: Step['batcher'], batch: Step[]): Promise<void> {
    const start = performance.now()
    const charge = () => {
      const share = (performance.now() - start) / batch.length
      for (const { owner, stage } of batch) owner.times[stage] = (owner.times[stage] ?? 0) + share
    }
    try {
      const outputs = await batcher.run(batch.map(({ input }) => input)).finally(charge)
      for (const [at, step] of batch.entries()) step.resolve(outputs[at])
    } catch (error) {
      if (batch.length === 1) return batch[0]?.reject(error)
      // One input may be at fault, or the device may lack the memory for them all.
      for (const step of batch) await this.#settle(batcher, [step])
    }
  }
}
