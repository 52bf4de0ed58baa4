import { setTimeout as sleep } from 'node:timers/promises'
import { MedjudgeError } from '../core/errors.js'
import type { Logger } from '../core/logger.js'
import { type Stage, timingOf } from '../core/timing.js'
import { Deliveries } from './deliveries.js'
import { Dispatcher, type Queued } from './dispatcher.js'
import { laneOf } from './lanes.js'
import type { PoolMetrics } from './pool-metrics.js'
import type { Contract, Outcome, Placement, ResultOf, StageTimes } from './protocol.js'
import { Worker } from './worker.js'

const LONGEST_BACKOFF_MS = 30_000

export interface PoolSettings<Model extends Contract> extends Placement {
  /** The module that calls `host`, as `new URL('./name.js', import.meta.url)`. */
  entry: URL
  /** What the entry module loads its model from. */
  model: Model['settings']
  workers: number
  /** The most jobs that a worker holds at once. By default, as many as their lanes allow. */
  capacity?: number | undefined
  /** A worker that holds jobs, and ends no step of any for this long, is replaced. */
  stallSeconds: number
  logger: Logger
  metrics: PoolMetrics
}

export interface Turn {
  signal: AbortSignal
  /** The signal of the request that the job is for, where that is not `signal` itself. */
  request?: AbortSignal
  /** The characters that the job reads. Short jobs pass long ones. */
  size?: number
}

interface Waiting extends Queued {
  job: Contract['job']
  request: AbortSignal
  signal: AbortSignal
  since: number
  resolve(result: unknown): void
  reject(error: unknown): void
}

/** One queue before worker processes, which are replaced when they die or hang. */
export class Pool<Model extends Contract> {
  readonly #workers = new Set<Worker>()
  readonly #dispatcher: Dispatcher<Worker, Waiting>
  readonly #deliveries = new Deliveries()
  readonly #closing = new AbortController()
  /** One listener a signal: adding one takes time in proportion to those that it has. */
  readonly #bySignal = new WeakMap<AbortSignal, Set<Waiting>>()
  /** Why the last replacement failed to start, until one does start. */
  #outage: MedjudgeError | undefined
  /** The worker that has `loneThreads`. Only one does, since that takes another copy of the model. */
  #lone: Worker | undefined

  private constructor(readonly settings: PoolSettings<Model>) {
    this.#dispatcher = new Dispatcher(settings.capacity ?? Number.POSITIVE_INFINITY)
  }

  static async start<Model extends Contract>(settings: PoolSettings<Model>): Promise<Pool<Model>> {
    const pool = new Pool(settings)
    try {
      await Promise.all(Array.from({ length: settings.workers }, () => pool.#addWorker()))
    } catch (error) {
      await pool.close()
      throw error
    }
    return pool
  }

  /** The process ids of the workers that can take a job. */
  get pids(): number[] {
    return this.#dispatcher.seats.flatMap((worker) => worker.pid ?? [])
  }

  run<Job extends Model['job']>(job: Job, turn: Turn): Promise<ResultOf<Model, Job>> {
    const { signal, request = signal, size } = turn
    return new Promise<unknown>((resolve, reject) => {
      signal.throwIfAborted()
      const lane = laneOf(job.kind, size, this.settings.provider)
      const queued = { lane, request, size: size ?? 0, suspect: false }
      const waiting = { ...queued, job, signal, since: performance.now(), resolve, reject }
      this.#jobsOf(signal).add(waiting)
      this.#dispatcher.push(waiting)
      this.#dispatch()
    }) as Promise<ResultOf<Model, Job>>
  }

  async close(): Promise<void> {
    this.#closing.abort(new MedjudgeError('inference_failed', 'the model is shutting down'))
    this.#dispatch()
    await Promise.all([...this.#workers].map((worker) => worker.stop()))
  }

  #jobsOf(signal: AbortSignal): Set<Waiting> {
    const known = this.#bySignal.get(signal)
    if (known) return known
    const jobs = new Set<Waiting>()
    this.#bySignal.set(signal, jobs)
    signal.addEventListener('abort', () => {
      for (const waiting of jobs) {
        this.#dispatcher.withdraw(waiting)
        waiting.reject(signal.reason)
      }
      jobs.clear()
      this.#dispatch()
    })
    return jobs
  }

  #dispatch(): void {
    const dispatcher = this.#dispatcher
    const { aborted, reason } = this.#closing.signal
    // With no worker in sight, waiting for the deadline would only hold memory that others need.
    const refusal = aborted ? reason : dispatcher.seats.length === 0 && this.#outage
    if (refusal) for (const waiting of dispatcher.drain()) waiting.reject(refusal)
    for (let next = dispatcher.assign(); next; next = dispatcher.assign()) void this.#work(...next)
    this.#lone?.tell(dispatcher.areIdleBeside(this.#lone))
    this.settings.metrics.observe({ queued: dispatcher.queued, workers: dispatcher.seats.length })
  }

  async #work(worker: Worker, waiting: Waiting): Promise<void> {
    const { job, lane, signal } = waiting
    try {
      const outcome = await worker.run(job, lane.name, signal)
      if (!worker.alive) await worker.exited
      // Once only: the job itself may be what kills workers.
      if ('error' in outcome && !worker.alive && !waiting.suspect && !signal.aborted) {
        return this.#dispatcher.push(Object.assign(waiting, { suspect: true }))
      }
      const waitedMs = performance.now() - waiting.since
      const settle = () => this.#settle(waiting, outcome)
      this.#deliveries.deliver(settle, waitedMs, this.#dispatcher.queued)
    } catch (error) {
      waiting.reject(error)
    } finally {
      this.#dispatcher.finish(worker, waiting)
      this.#dispatch()
    }
  }

  #settle(waiting: Waiting, outcome: Outcome): void {
    try {
      this.#record(waiting, outcome.times)
      this.#bySignal.get(waiting.signal)?.delete(waiting)
      if ('result' in outcome) waiting.resolve(outcome.result)
      else waiting.reject(MedjudgeError.fromBody(outcome.error))
    } catch (error) {
      waiting.reject(error)
    }
  }

  #record({ job, request, since }: Waiting, spent: StageTimes): void {
    const { metrics } = this.settings
    const worked = Object.values(spent).reduce((sum, ms) => sum + ms, 0)
    const times = { queue: Math.max(0, performance.now() - since - worked), ...spent }
    metrics.record(job.kind, times)
    // End to end, though in truth a job's waits lie between its steps.
    let end = since
    for (const [stage, ms] of Object.entries(times)) {
      end += ms
      timingOf(request)?.record(stage as Stage, metrics.judge, ms, end)
    }
  }

  async #addWorker(): Promise<void> {
    const { entry, model, provider, threads, loneThreads = threads, stallSeconds } = this.settings
    const worker = new Worker(entry)
    this.#workers.add(worker)
    const isLone = !this.#lone && provider === 'cpu' && loneThreads > threads
    if (isLone) this.#lone = worker
    void worker.exited.then((how) => {
      this.#workers.delete(worker)
      if (isLone) this.#lone = undefined
      const wasWarm = this.#dispatcher.removeSeat(worker)
      if (wasWarm && !this.#closing.signal.aborted) void this.#replace(how)
      this.#dispatch()
    })
    try {
      const placement = { provider, threads, loneThreads: isLone ? loneThreads : undefined }
      await worker.start(model, placement, stallSeconds * 1000)
    } catch (error) {
      await worker.stop()
      throw error
    }
    this.#outage = undefined
    this.#dispatcher.addSeat(worker, isLone)
    this.#dispatch()
  }

  async #replace(how: string): Promise<void> {
    const { logger, metrics } = this.settings
    const { signal } = this.#closing
    logger.warn({ how }, 'a model worker ended, and is being replaced')
    metrics.countRestart()
    for (let backoff = 500; !signal.aborted; backoff = Math.min(2 * backoff, LONGEST_BACKOFF_MS)) {
      try {
        return await this.#addWorker()
      } catch (error) {
        if (signal.aborted) return
        logger.error({ cause: (error as Error).message }, 'a model worker failed to start')
        this.#outage = new MedjudgeError('inference_failed', "the model's workers cannot start")
        this.#dispatch()
        await sleep(backoff, undefined, { signal }).catch(() => {})
      }
    }
  }
}
