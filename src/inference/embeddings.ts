import type { CaseImage } from '../core/case.js'
import { aboutImage } from '../images/warnings.js'
import { ImageCache } from './image-cache.js'
import type { BundleContract } from './jobs.js'
import type { Pool } from './pool.js'

interface Limits {
  maxPixels: number
  cacheBytes: number
}

/** What a bundle's image tower makes of a case's images. */
export class Embeddings {
  readonly #cache: ImageCache

  constructor(pool: Pool<BundleContract>, { maxPixels, cacheBytes }: Limits) {
    this.#cache = new ImageCache(async (bytes, turn) => {
      const embedding = await pool.run({ kind: 'embed', bytes, maxPixels }, turn)
      pool.settings.metrics.countImage()
      return embedding
    }, cacheBytes)
  }

  /** The mean of the images' embeddings, whatever their order. */
  async of(images: CaseImage[], signal: AbortSignal) {
    const seen = await Promise.all(
      images.map(async (image) => ({ ...image, ...(await this.#cache.get(image, signal)) })),
    )
    const all = seen.toSorted((a, b) => a.hash.localeCompare(b.hash)).map((one) => one.features)
    return {
      mean: all[0]?.map((_, at) => all.reduce((sum, one) => sum + (one[at] ?? 0), 0) / all.length),
      warnings: seen.flatMap(({ field, warnings = [] }) => aboutImage(field, warnings)),
    }
  }
}
