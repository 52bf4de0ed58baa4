// Imported on demand, so that no other command loads the native image library.
import sharp, { type Metadata } from 'sharp'
import { decodeImage } from '../images/decode.js'
import { imageBytes, isUrl } from './image-files.js'
import type { ImageFile } from './item.js'

const MAX_PIXELS = 100_000_000
const FOR_MODEL = { side: 2048, quality: 95 }

/** A JPEG data URL of the image as a judge sees it: upright, on white, 16 bits stretched to 8. */
export async function pictureUrl(image: ImageFile, { side, quality }: typeof FOR_MODEL) {
  const bytes = await imageBytes(image)
  // The decoder says why a file cannot be read.
  const { width = side, height = side } = (await factsOf(bytes))?.autoOrient ?? {}
  const size = Math.min(side, Math.max(width, height))
  const square = await decodeImage(bytes, { size, maxPixels: MAX_PIXELS })
  const fitted = (length: number) => Math.ceil((length * size) / Math.max(width, height))
  const jpeg = await sharp(square, { raw: { width: size, height: size, channels: 3 } })
    .resize(fitted(width), fitted(height), { fit: 'fill' })
    .jpeg({ quality })
    .toBuffer()
  return `data:image/jpeg;base64,${jpeg.toString('base64')}`
}

/** A plain file goes as it is. Servers misread the others, and left and right matter here. */
export async function pictureForModel(image: ImageFile): Promise<string> {
  if (isUrl(image)) return image.location
  const bytes = await imageBytes(image)
  const { format, orientation = 1, hasAlpha, depth, space } = (await factsOf(bytes)) ?? {}
  const isPlain = orientation === 1 && !hasAlpha && depth === 'uchar' && space !== 'cmyk'
  if (!isPlain || (format !== 'jpeg' && format !== 'png')) return pictureUrl(image, FOR_MODEL)
  return `data:image/${format};base64,${bytes.toString('base64')}`
}

async function factsOf(bytes: Buffer): Promise<Metadata | undefined> {
  try {
    return await sharp(bytes).metadata()
  } catch {
    return undefined
  }
}
