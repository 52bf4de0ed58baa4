import { LRUCache } from 'lru-cache'
import type { CaseImage } from '../core/case.js'
import { MedjudgeError } from '../core/errors.js'
import type { BundleContract } from './jobs.js'
import type { Pool } from './pool.js'

/** About 1 kB each: enough for every image of a large training set to be encoded once a run. */
const CACHED_IMAGES = 100_000

interface Flight {
  embedding: Promise<Float32Array>
  cancel: AbortController
  waiters: number
}

/** Encodes each distinct image once, however many requests hold it, at once or later. */
export class Embeddings {
  readonly #cache = new LRUCache<string, Float32Array>({ max: CACHED_IMAGES })
  readonly #flights = new Map<string, Flight>()

  constructor(
    private readonly pool: Pool<BundleContract>,
    private readonly maxPixels: number,
  ) {}

  /** The mean of the images' embeddings, whatever their order. */
  async of(images: CaseImage[], signal: AbortSignal): Promise<Float32Array | undefined> {
    const ordered = images.toSorted((a, b) => a.hash.localeCompare(b.hash))
    const all = await Promise.all(ordered.map((image) => this.#one(image, signal)))
    return all[0]?.map((_, at) => all.reduce((sum, one) => sum + (one[at] ?? 0), 0) / all.length)
  }

  async #one(image: CaseImage, signal: AbortSignal): Promise<Float32Array> {
    const cached = this.#cache.get(image.hash)
    if (cached) return cached
    signal.throwIfAborted()
    const flight = this.#flights.get(image.hash) ?? this.#launch(image, signal)
    flight.waiters += 1
    let leave = (): void => {}
    try {
      return await new Promise<Float32Array>((resolve, reject) => {
        leave = () => reject(signal.reason)
        signal.addEventListener('abort', leave)
        flight.embedding.then(resolve, (error) => reject(naming(image.field, error)))
      })
    } finally {
      signal.removeEventListener('abort', leave)
      flight.waiters -= 1
      if (flight.waiters === 0) {
        this.#flights.delete(image.hash)
        flight.cancel.abort()
      }
    }
  }

  #launch({ hash, bytes }: CaseImage, request: AbortSignal): Flight {
    const cancel = new AbortController()
    const job = { kind: 'embed', bytes, maxPixels: this.maxPixels } as const
    const embedding = this.pool.run(job, { request, signal: cancel.signal }).then((result) => {
      this.pool.settings.metrics.countImage()
      // A copy: the result is a view of the whole message that carried it.
      this.#cache.set(hash, result.slice())
      return result
    })
    const flight = { embedding, cancel, waiters: 0 }
    this.#flights.set(hash, flight)
    return flight
  }
}

/** Requests that share an image may each hold it in a different place. */
function naming(field: string, error: unknown): unknown {
  if (!(error instanceof MedjudgeError) || error.retryable) return error
  return new MedjudgeError(error.code, `${field}: ${error.message}`, { field })
}
