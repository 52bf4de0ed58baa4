import { type ChildProcess, fork } from 'node:child_process'
import { createRequire } from 'node:module'
import { extname } from 'node:path'
import { fileURLToPath, pathToFileURL } from 'node:url'
import { LRUCache } from 'lru-cache'
import pLimit from 'p-limit'
import type { CaseImage } from '../core/case.js'
import { MedjudgeError } from '../core/errors.js'
import type { PictureOptions } from './picture.js'
import type { PictureJob, PictureOutcome } from './picture-main.js'

const EXTENSION = extname(fileURLToPath(import.meta.url))
const ENTRY = fileURLToPath(new URL(`./picture-main${EXTENSION}`, import.meta.url))
const CACHE_BYTES = 128 * 1024 * 1024
/** The size of the thread pool that sharp runs on. */
const CONCURRENT_JOBS = 4
const JOB_LIMIT_MS = 120_000

/**
 * Encodes each distinct image once, in a child process that starts with the first. Stretching a
 * 16-bit scan holds a thread for seconds, and a decoder that crashes must not end the service.
 */
export class Pictures {
  private readonly cache: LRUCache<string, string, Uint8Array>
  private readonly slot = pLimit(CONCURRENT_JOBS)
  private readonly waiting = new Map<number, (outcome: PictureOutcome) => void>()
  private child: ChildProcess | undefined
  private closed = false
  private jobs = 0

  constructor(
    private readonly options: PictureOptions,
    onEncoded: () => void = () => {},
  ) {
    this.cache = new LRUCache({
      maxSize: CACHE_BYTES,
      sizeCalculation: (url) => url.length,
      // Otherwise a burst that evicts an image in flight would fail those who wait for it.
      ignoreFetchAbort: true,
      fetchMethod: async (_hash, _stale, { context: bytes }) => {
        const url = await this.slot(() => this.encode(bytes))
        onEncoded()
        return url
      },
    })
  }

  /** Data URLs, in the order of `images`. */
  of(images: readonly CaseImage[]): Promise<string[]> {
    return Promise.all(
      images.map(({ hash, bytes, field }) =>
        this.cache.forceFetch(hash, { context: bytes }).catch((thrown) => {
          const { code, message } = MedjudgeError.from(thrown)
          throw new MedjudgeError(code, `${field}: ${message}`, { field })
        }),
      ),
    )
  }

  close(): void {
    this.closed = true
    this.child?.kill('SIGKILL')
  }

  private async encode(bytes: Uint8Array): Promise<string> {
    if (this.closed) throw new MedjudgeError('overloaded', 'the service is shutting down')
    this.child ??= this.start()
    const { child } = this
    const id = this.jobs++
    const watchdog = setTimeout(() => child.kill('SIGKILL'), JOB_LIMIT_MS)
    const outcome = await new Promise<PictureOutcome>((resolve) => {
      this.waiting.set(id, resolve)
      child.send({ id, bytes, ...this.options } satisfies PictureJob)
    })
    clearTimeout(watchdog)
    this.waiting.delete(id)
    if ('error' in outcome) throw MedjudgeError.fromBody(outcome.error)
    return outcome.url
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
      const error = new MedjudgeError('inference_failed', 'the image decoder ended').toJSON()
      for (const [id, settle] of this.waiting) settle({ id, error })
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
