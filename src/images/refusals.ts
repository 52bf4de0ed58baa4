import { MedjudgeError } from '../core/errors.js'
import { pastLimit } from '../core/parse.js'

/** The cause follows the image's field name, and may reach a log: it never quotes the file. */
export function unreadable(cause: string): MedjudgeError {
  return new MedjudgeError('unreadable_image', cause)
}

export function damaged(part: string): MedjudgeError {
  return unreadable(`is damaged or cut short (${part})`)
}

export function checkPixelCount(size: { width: number; height: number }, maxPixels: number): void {
  const { width, height } = size
  if (width * height <= maxPixels) return
  throw pastLimit('', `is ${width} x ${height} pixels, more than ${maxPixels}`, 'max_image_pixels')
}
