import sharp from 'sharp'
import type { Warning } from '../core/warnings.js'
import { openImage } from './open.js'

export interface PictureOptions {
  /** A larger image is shrunk to this, and a smaller one is left at its size. */
  maxSide: number
  maxPixels: number
  /** Of the JPEG, or `lossless` for a PNG. */
  quality?: number | 'lossless'
}

export interface Picture {
  /** A data URL. */
  url: string
  warnings: Warning[]
}

/**
 * An image for a generative model: upright, on white, in 8 bits and in its own proportions. Model
 * servers get each of those wrong. It is encoded from bare pixels, so no metadata can follow.
 */
export async function makePicture(bytes: Uint8Array, options: PictureOptions): Promise<Picture> {
  const { maxSide, maxPixels, quality = 95 } = options
  const image = await openImage(bytes, maxPixels)
  const scale = Math.min(1, maxSide / Math.max(image.width, image.height))
  const fitted = (length: number) => Math.max(1, Math.round(length * scale))
  const raw = { width: fitted(image.width), height: fitted(image.height), channels: 3 } as const
  const pixels = sharp(await image.render(raw.width, raw.height), { raw })
  const encoder =
    quality === 'lossless' ? pixels.png() : pixels.jpeg({ quality, chromaSubsampling: '4:4:4' })
  const { data, info } = await encoder.toBuffer({ resolveWithObject: true })
  const url = `data:image/${info.format};base64,${data.toString('base64')}`
  return { url, warnings: image.warnings }
}
