import sharp from 'sharp'
import { decodeImage } from './decode.js'

export interface PictureOptions {
  /** A larger image is shrunk to this, and a smaller one is left at its size. */
  maxSide: number
  maxPixels: number
}

/**
 * A JPEG data URL for a generative model: upright, on white, in 8 bits and in its own proportions.
 * Model servers get each of those wrong. Encoding afresh also drops the file's metadata.
 */
export async function encodePicture(bytes: Uint8Array, options: PictureOptions): Promise<string> {
  const { maxSide, maxPixels } = options
  // The decoder vets the bytes, so it goes before any other reading of them.
  const square = await decodeImage(bytes, { size: maxSide, maxPixels })
  const { width, height } = (await sharp(bytes, { limitInputPixels: false }).metadata()).autoOrient
  const scale = Math.min(1, maxSide / Math.max(width, height))
  const fitted = (length: number) => Math.max(1, Math.round(length * scale))
  const jpeg = await sharp(square, { raw: { width: maxSide, height: maxSide, channels: 3 } })
    .resize(fitted(width), fitted(height), { fit: 'fill' })
    .jpeg({ quality: 95, chromaSubsampling: '4:4:4' })
    .toBuffer()
  return `data:image/jpeg;base64,${jpeg.toString('base64')}`
}
