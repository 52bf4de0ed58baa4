import { LRUCache } from 'lru-cache'
import pLimit from 'p-limit'
import type { CaseImage } from '../core/case.js'
import { MedjudgeError } from '../core/errors.js'
import type { Warning } from '../core/warnings.js'
import type { Picture, PictureOptions } from './picture.js'
import { PictureProcess } from './picture-process.js'
import { aboutImage } from './warnings.js'

const CACHE_BYTES = 128 * 1024 * 1024
/** The size of the thread pool that sharp runs on. */
const CONCURRENT_JOBS = 4

/** Encodes each distinct image once, outside this process. */
export class Pictures {
  private readonly cache: LRUCache<string, Picture, Uint8Array>
  private readonly slot = pLimit(CONCURRENT_JOBS)
  private readonly retrySlot = pLimit(1)
  private readonly shared: PictureProcess
  private retrying: PictureProcess | undefined
  private closed = false

  constructor(
    private readonly options: PictureOptions,
    onEncoded: () => void = () => {},
  ) {
    this.shared = new PictureProcess(options)
    this.cache = new LRUCache({
      maxSize: CACHE_BYTES,
      sizeCalculation: ({ url }) => url.length,
      // Otherwise a burst that evicts an image in flight would fail those who wait for it.
      ignoreFetchAbort: true,
      fetchMethod: async (_hash, _stale, { context: bytes }) => {
        const picture = await this.slot(
          async () => (await this.shared.encode(bytes)) ?? this.retrySlot(() => this.alone(bytes)),
        )
        onEncoded()
        return picture
      },
    })
  }

  get pid(): number | undefined {
    return this.shared.pid
  }

  /** Data URLs, in the order of `images`. */
  of(images: readonly CaseImage[]): Promise<string[]> {
    return Promise.all(images.map(async (image) => (await this.get(image)).url))
  }

  /** Throws for an image that cannot be read, and warns of one that is read in part. */
  async check(images: readonly CaseImage[]): Promise<Warning[]> {
    const warningsOf = async (image: CaseImage) =>
      aboutImage(image.field, (await this.get(image)).warnings)
    return (await Promise.all(images.map(warningsOf))).flat()
  }

  close(): void {
    this.closed = true
    this.shared.close()
    this.retrying?.close()
  }

  private get({ hash, bytes, field }: CaseImage): Promise<Picture> {
    return this.cache.forceFetch(hash, { context: bytes }).catch((thrown) => {
      const { code, message } = MedjudgeError.from(thrown)
      throw new MedjudgeError(code, `${field}: ${message}`, { field })
    })
  }

  /** So that an image which ends the decoder takes no other with it. */
  private async alone(bytes: Uint8Array): Promise<Picture> {
    if (this.closed) throw new MedjudgeError('overloaded', 'the service is shutting down')
    const own = new PictureProcess(this.options)
    this.retrying = own
    const picture = await own.encode(bytes).finally(() => own.close())
    if (!picture) throw new MedjudgeError('inference_failed', 'the image decoder ended')
    return picture
  }
}
