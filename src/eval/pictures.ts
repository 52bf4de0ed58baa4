// Imported on demand, so that no other command loads the native image library.
import { formatOf } from '../images/format.js'
import { makePicture } from '../images/picture.js'
import { imageBytes, isUrl } from './image-files.js'
import type { ImageFile } from './item.js'

const maxPixels = 100_000_000
const CONVERTED_SIDE = 2048

/** A JPEG data URL of the image as a judge sees it. */
export async function pictureUrl(image: ImageFile, size: { side: number; quality: number }) {
  const options = { maxSide: size.side, quality: size.quality, maxPixels }
  return (await makePicture(await imageBytes(image), options)).url
}

/** Always encoded afresh, to shed its metadata. A JPEG or PNG keeps its format and its size. */
export async function pictureForModel(image: ImageFile): Promise<string> {
  if (isUrl(image)) return image.location
  const bytes = await imageBytes(image)
  const format = formatOf(bytes)
  const maxSide = format === 'jpeg' || format === 'png' ? Infinity : CONVERTED_SIDE
  const quality = format === 'png' ? 'lossless' : 95
  return (await makePicture(bytes, { maxSide, maxPixels, quality })).url
}
