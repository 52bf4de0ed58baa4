import type { Warning } from '../core/warnings.js'

/** Upright pixels in 8 bits a channel, row by row. */
export interface Raster {
  pixels: Uint8Array | Uint8ClampedArray
  width: number
  height: number
  channels: 1 | 3 | 4
  /** A pixel's height over its width, where it is not square. */
  pixelAspect?: number
  warnings: Warning[]
}
