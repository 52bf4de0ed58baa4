import { type ChildProcess, fork } from 'node:child_process'
import { createRequire } from 'node:module'
import { extname } from 'node:path'
import { fileURLToPath, pathToFileURL } from 'node:url'
import { MedjudgeError } from '../core/errors.js'
import type { FromWorker, Job, ToWorker } from './jobs.js'
import type { SessionSettings } from './sessions.js'

const EXTENSION = extname(fileURLToPath(import.meta.url))
const ENTRY = fileURLToPath(new URL(`./worker-main${EXTENSION}`, import.meta.url))
const START_LIMIT_MS = 300_000
/** A worker looks for a cancellation between runs, so one that stays silent this long is stuck. */
const CANCEL_LIMIT_MS = 30_000

/** A child process, because ending a worker thread during a run would abort the whole service. */
export class Worker {
  /** Resolves to how the process ended. */
  readonly exited: Promise<string>
  #alive = true
  #settle: ((outcome: FromWorker) => void) | undefined
  readonly #child: ChildProcess

  constructor() {
    this.#child = fork(ENTRY, {
      execArgv: EXTENSION === '.ts' ? ['--import', typeScriptLoader()] : [],
      // onnxruntime would otherwise report usage to its makers.
      env: { ...process.env, ORT_DISABLE_TELEMETRY: '1' },
      serialization: 'advanced',
      stdio: ['ignore', 'ignore', 'inherit', 'ipc'],
    })
    this.#child.on('message', (outcome: FromWorker) => this.#settle?.(outcome))
    this.exited = new Promise<string>((resolve) => {
      this.#child.on('exit', (code, signal) => resolve(signal ?? `exit code ${code}`))
      this.#child.on('error', (error) => resolve(error.message))
    }).then((how) => {
      this.#alive = false
      this.#child.kill('SIGKILL')
      const error = new MedjudgeError('inference_failed', `the model's worker ended (${how})`)
      this.#settle?.({ error: error.toJSON() })
      return how
    })
  }

  get alive(): boolean {
    return this.#alive
  }

  get pid(): number | undefined {
    return this.#child.pid
  }

  /** Resolves once the model is loaded and warm. */
  async start(settings: SessionSettings): Promise<void> {
    const watchdog = setTimeout(() => this.stop(), START_LIMIT_MS)
    await this.#ask({ start: settings }).finally(() => clearTimeout(watchdog))
  }

  /** Settles only when the worker is free again, even after `signal` aborts. */
  async run(job: Job, signal: AbortSignal): Promise<unknown> {
    let watchdog: NodeJS.Timeout | undefined
    const cancel = (): void => {
      this.#child.send({ cancel: true } satisfies ToWorker)
      watchdog = setTimeout(() => this.stop(), CANCEL_LIMIT_MS)
    }
    signal.addEventListener('abort', cancel)
    try {
      return await this.#ask({ job })
    } finally {
      signal.removeEventListener('abort', cancel)
      clearTimeout(watchdog)
    }
  }

  async stop(): Promise<void> {
    this.#child.kill('SIGKILL')
    await this.exited
  }

  async #ask(message: ToWorker): Promise<unknown> {
    const outcome = await new Promise<FromWorker>((resolve) => {
      this.#settle = resolve
      this.#child.send(message)
    })
    if ('result' in outcome) return outcome.result
    const { code, message: text, field } = outcome.error
    throw new MedjudgeError(code, text, { field })
  }
}

/** Only when running from source, as tests do. */
function typeScriptLoader(): string {
  return pathToFileURL(createRequire(import.meta.url).resolve('tsx')).href
}
