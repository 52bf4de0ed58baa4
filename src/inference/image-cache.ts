import { LRUCache } from 'lru-cache'
import { untilAborted } from '../core/abort.js'
import type { CaseImage } from '../core/case.js'
import { MedjudgeError } from '../core/errors.js'
import type { Warning } from '../core/warnings.js'
import type { Turn } from './pool.js'

/** Its key and the objects around its numbers. */
const ENTRY_OVERHEAD_BYTES = 400

export interface Encoded {
  features: Float32Array
  /** From the decoder. */
  warnings?: Warning[]
}

type Encode = (bytes: Uint8Array, turn: Turn) => Promise<Encoded>

interface Flight {
  encoded: Promise<Encoded>
  cancel: AbortController
  waiters: number
}

/** Encodes each distinct image once, however many requests hold it, at once or later. */
export class ImageCache {
  readonly #cache: LRUCache<string, Encoded> | undefined
  readonly #flights = new Map<string, Flight>()

  constructor(
    private readonly encode: Encode,
    maxBytes: number,
  ) {
    if (maxBytes === 0) return
    this.#cache = new LRUCache({
      maxSize: maxBytes,
      sizeCalculation: ({ features }) => features.byteLength + ENTRY_OVERHEAD_BYTES,
    })
  }

  /** The work goes on for as long as any request waits for it. */
  async get(image: CaseImage, signal: AbortSignal): Promise<Encoded> {
    const cached = this.#cache?.get(image.hash)
    if (cached) return cached
    signal.throwIfAborted()
    const flight = this.#flights.get(image.hash) ?? this.#launch(image, signal)
    flight.waiters += 1
    try {
      return await untilAborted(flight.encoded, signal)
    } catch (error) {
      throw naming(image.field, error)
    } finally {
      flight.waiters -= 1
      if (flight.waiters === 0) {
        this.#flights.delete(image.hash)
        if (signal.aborted) flight.cancel.abort()
      }
    }
  }

  #launch({ hash, bytes }: CaseImage, request: AbortSignal): Flight {
    const cancel = new AbortController()
    const encoded = this.encode(bytes, { request, signal: cancel.signal }).then((result) => {
      // A copy: the result is a view of the whole message that carried it.
      const own = { ...result, features: result.features.slice() }
      this.#cache?.set(hash, own)
      return own
    })
    const flight = { encoded, cancel, waiters: 0 }
    this.#flights.set(hash, flight)
    return flight
  }
}

/** Requests that share an image may each hold it in a different place. */
function naming(field: string, error: unknown): unknown {
  if (!(error instanceof MedjudgeError) || error.retryable) return error
  return new MedjudgeError(error.code, `${field}: ${error.message}`, { field })
}
