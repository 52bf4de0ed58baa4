import { type ChildProcess, fork } from 'node:child_process'
import { createRequire } from 'node:module'
import { extname } from 'node:path'
import { fileURLToPath, pathToFileURL } from 'node:url'
import { MedjudgeError } from '../core/errors.js'
import type { Contract, FromWorker, Outcome, Placement, ToWorker } from './protocol.js'

const FROM_SOURCE = extname(fileURLToPath(import.meta.url)) === '.ts'
const START_LIMIT_MS = 600_000

/** A child process, because ending a worker thread during a run would abort the whole service. */
export class Worker {
  /** Resolves to how the process ended. */
  readonly exited: Promise<string>
  #alive = true
  #stalled = false
  #othersAreIdle = false
  #nextId = 0
  #silenceLimitMs = START_LIMIT_MS
  #watchdog: NodeJS.Timeout | undefined
  readonly #asked = new Map<number, (outcome: Outcome) => void>()
  readonly #child: ChildProcess

  /** `entry` is the compiled module that calls `host`. */
  constructor(entry: URL) {
    const path = fileURLToPath(entry)
    this.#child = fork(FROM_SOURCE ? path.replace(/\.js$/, '.ts') : path, {
      execArgv: FROM_SOURCE ? ['--import', typeScriptLoader()] : [],
      env: {
        // TensorFloat's rounding would let the shape of a batch move a score.
        NVIDIA_TF32_OVERRIDE: '0',
        // glibc would keep the blocks that loading a graph frees: much of a worker's memory.
        MALLOC_MMAP_THRESHOLD_: String(2 ** 17),
        ...process.env,
        // onnxruntime would otherwise report usage to its makers.
        ORT_DISABLE_TELEMETRY: '1',
      },
      serialization: 'advanced',
      stdio: ['ignore', 'ignore', 'inherit', 'ipc'],
    })
    this.#child.on('message', (message: FromWorker) => {
      if ('id' in message) {
        this.#asked.get(message.id)?.(message)
        this.#asked.delete(message.id)
      }
      this.#watch()
    })
    this.exited = new Promise<string>((resolve) => {
      this.#child.on('exit', (code, signal) => resolve(signal ?? `exit code ${code}`))
      this.#child.on('error', (error) => resolve(error.message))
    }).then((ending) => this.#end(ending))
  }

  get alive(): boolean {
    return this.#alive
  }

  get pid(): number | undefined {
    return this.#child.pid
  }

  /** Resolves once the model is warm. From then on, `stallMs` without progress ends the worker. */
  async start(settings: unknown, placement: Placement, stallMs: number): Promise<void> {
    const outcome = await this.#ask({ id: this.#nextId++, start: settings, placement })
    if ('error' in outcome) throw MedjudgeError.fromBody(outcome.error)
    this.#silenceLimitMs = stallMs
  }

  /** Resolves only when the worker is rid of the job, even after `signal` aborts. */
  async run(job: Contract['job'], lane: string, signal: AbortSignal): Promise<Outcome> {
    const id = this.#nextId++
    const cancel = () => this.#child.send({ cancel: id } satisfies ToWorker)
    signal.addEventListener('abort', cancel)
    try {
      return await this.#ask({ id, job, lane })
    } finally {
      signal.removeEventListener('abort', cancel)
    }
  }

  tell(othersAreIdle: boolean): void {
    if (othersAreIdle === this.#othersAreIdle || !this.#child.connected) return
    this.#othersAreIdle = othersAreIdle
    this.#child.send({ othersAreIdle } satisfies ToWorker)
  }

  async stop(): Promise<void> {
    this.#child.kill('SIGKILL')
    await this.exited
  }

  #ask(message: ToWorker & { id: number }): Promise<Outcome> {
    return new Promise((resolve) => {
      this.#child.send(message)
      this.#asked.set(message.id, resolve)
      if (this.#asked.size === 1) this.#watch()
    })
  }

  #watch(): void {
    clearTimeout(this.#watchdog)
    this.#watchdog = undefined
    if (this.#asked.size === 0) return
    const watchdog = setTimeout(() => {
      // If it was this process that stood still, the worker's messages are yet to be read.
      setImmediate(() => {
        if (this.#watchdog !== watchdog) return
        this.#stalled = true
        void this.stop()
      })
    }, this.#silenceLimitMs)
    this.#watchdog = watchdog
  }

  #end(ending: string): string {
    const how = this.#stalled ? `no progress for ${this.#silenceLimitMs / 1000} s` : ending
    this.#alive = false
    this.#child.kill('SIGKILL')
    const error = new MedjudgeError('inference_failed', `the model's worker ended (${how})`)
    for (const settle of this.#asked.values()) settle({ error: error.toJSON(), times: {} })
    this.#asked.clear()
    this.#watch()
    return how
  }
}

/** Only when running from source, as tests do. */
function typeScriptLoader(): string {
  return pathToFileURL(createRequire(import.meta.url).resolve('tsx')).href
}
