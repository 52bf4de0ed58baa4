import { type ChildProcess, fork } from 'node:child_process'
import { createRequire } from 'node:module'
import { extname } from 'node:path'
import { fileURLToPath, pathToFileURL } from 'node:url'
import { MedjudgeError } from '../core/errors.js'
import type { Picture, PictureOptions } from './picture.js'
import type { PictureJob, PictureOutcome } from './picture-main.js'

const EXTENSION = extname(fileURLToPath(import.meta.url))
const ENTRY = fileURLToPath(new URL(`./picture-main${EXTENSION}`, import.meta.url))
const JOB_LIMIT_MS = 120_000

/**
 * A child process that starts with its first job, and again after it has ended. Decoding a scan
 * holds a thread for seconds, and a decoder that crashes must not end the service.
 */
export class PictureProcess {
  private readonly waiting = new Map<number, (outcome: PictureOutcome | undefined) => void>()
  private child: ChildProcess | undefined
  private closed = false
  private jobs = 0

  constructor(private readonly options: PictureOptions) {}

  get pid(): number | undefined {
    return this.child?.pid
  }

  /** Undefined if the process ended first. */
  async encode(bytes: Uint8Array): Promise<Picture | undefined> {
    if (this.closed) throw new MedjudgeError('overloaded', 'the service is shutting down')
    this.child ??= this.start()
    const { child } = this
    const id = this.jobs++
    const watchdog = setTimeout(() => child.kill('SIGKILL'), JOB_LIMIT_MS)
    const outcome = await new Promise<PictureOutcome | undefined>((resolve) => {
      this.waiting.set(id, resolve)
      child.send({ id, bytes, ...this.options } satisfies PictureJob)
    })
    clearTimeout(watchdog)
    this.waiting.delete(id)
    if (outcome && 'error' in outcome) throw MedjudgeError.fromBody(outcome.error)
    return outcome?.picture
  }

  close(): void {
    this.closed = true
    this.child?.kill('SIGKILL')
  }

  private start(): ChildProcess {
    const child = fork(ENTRY, {
      execArgv: EXTENSION === '.ts' ? ['--import', typeScriptLoader()] : [],
      serialization: 'advanced',
      stdio: ['ignore', 'ignore', 'inherit', 'ipc'],
    })
    const ended = () => {
      if (this.child !== child) return
      this.child = undefined
      child.kill('SIGKILL')
      for (const settle of this.waiting.values()) settle(undefined)
    }
    return child
      .on('message', (outcome: PictureOutcome) => this.waiting.get(outcome.id)?.(outcome))
      .on('exit', ended)
      .on('error', ended)
  }
}

/** Only when running from source, as tests do. */
function typeScriptLoader(): string {
  return pathToFileURL(createRequire(import.meta.url).resolve('tsx')).href
}
