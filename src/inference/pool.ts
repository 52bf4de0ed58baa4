import { setTimeout as sleep } from 'node:timers/promises'
import { MedjudgeError } from '../core/errors.js'
import type { Logger } from '../core/logger.js'
import type { Job, ResultOf } from './jobs.js'
import type { PoolMetrics } from './pool-metrics.js'
import type { SessionSettings } from './sessions.js'
import { Worker } from './worker.js'

const LONGEST_BACKOFF_MS = 30_000

export interface PoolSettings extends SessionSettings {
  workers: number
  logger: Logger
  metrics: PoolMetrics
}

export interface Turn {
  /** Lower goes first. A request's jobs share one, so old requests finish before new ones start. */
  ticket: number
  signal: AbortSignal
}

interface Waiting extends Turn {
  job: Job
  retried: boolean
  resolve(result: unknown): void
  reject(error: unknown): void
}

/** One queue before worker processes, which are replaced when they die. */
export class Pool {
  readonly #workers = new Set<Worker>()
  readonly #warm = new Set<Worker>()
  readonly #idle = new Set<Worker>()
  readonly #queue: Waiting[] = []
  readonly #closing = new AbortController()

  private constructor(readonly settings: PoolSettings) {}

  static async start(settings: PoolSettings): Promise<Pool> {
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
    return [...this.#warm].flatMap((worker) => worker.pid ?? [])
  }

  run<Kind extends Job>(job: Kind, turn: Turn): Promise<ResultOf<Kind>> {
    const { signal } = turn
    let leave: () => void
    return new Promise<unknown>((resolve, reject) => {
      const waiting = { ...turn, job, retried: false, resolve, reject }
      leave = () => {
        const at = this.#queue.indexOf(waiting)
        if (at >= 0) this.#queue.splice(at, 1)
        reject(signal.reason)
        this.#dispatch()
      }
      signal.throwIfAborted()
      signal.addEventListener('abort', leave)
      this.#enqueue(waiting)
    }).finally(() => signal.removeEventListener('abort', leave)) as Promise<ResultOf<Kind>>
  }

  async close(): Promise<void> {
    this.#closing.abort(new MedjudgeError('inference_failed', 'the model is shutting down'))
    this.#dispatch()
    await Promise.all([...this.#workers].map((worker) => worker.stop()))
  }

  #enqueue(waiting: Waiting): void {
    const at = this.#queue.findLastIndex(({ ticket }) => ticket <= waiting.ticket) + 1
    this.#queue.splice(at, 0, waiting)
    this.#dispatch()
  }

  #dispatch(): void {
    const { aborted, reason } = this.#closing.signal
    if (aborted) for (const waiting of this.#queue.splice(0)) waiting.reject(reason)
    for (const worker of this.#idle) {
      const waiting = this.#queue.shift()
      if (!waiting) break
      // One abort ends many jobs, and this one's listener may not have run yet.
      if (waiting.signal.aborted) continue
      this.#idle.delete(worker)
      void this.#work(worker, waiting)
    }
    this.settings.metrics.observe({ queued: this.#queue.length, workers: this.#warm.size })
  }

  async #work(worker: Worker, waiting: Waiting): Promise<void> {
    const stopTimer = this.settings.metrics.time(waiting.job.kind)
    try {
      waiting.resolve(await worker.run(waiting.job, waiting.signal))
    } catch (error) {
      // Once only: the job itself may be what kills workers.
      if (worker.alive || waiting.retried || waiting.signal.aborted) waiting.reject(error)
      else this.#enqueue(Object.assign(waiting, { retried: true }))
    }
    stopTimer()
    if (worker.alive) this.#idle.add(worker)
    // After the caller's next jobs are queued, so that they keep their place.
    setImmediate(() => this.#dispatch())
  }

  async #addWorker(): Promise<void> {
    const { bundle, provider, threads } = this.settings
    const worker = new Worker()
    this.#workers.add(worker)
    void worker.exited.then((how) => {
      this.#workers.delete(worker)
      this.#idle.delete(worker)
      if (this.#warm.delete(worker) && !this.#closing.signal.aborted) void this.#replace(how)
      this.#dispatch()
    })
    try {
      await worker.start({ bundle, provider, threads })
    } catch (error) {
      await worker.stop()
      throw error
    }
    this.#warm.add(worker)
    this.#idle.add(worker)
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
        await sleep(backoff, undefined, { signal }).catch(() => {})
      }
    }
  }
}
