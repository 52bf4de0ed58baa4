// The twin of training/medjudge_training/pixels.py.
import sharp, { type Metadata, type Sharp } from 'sharp'
import { MedjudgeError } from '../core/errors.js'
import { pastLimit } from '../core/parse.js'

export interface DecodeOptions {
  size: number
  maxPixels: number
}

/** Checked before sharp sees the bytes, because it would also run its SVG and other loaders. */
const SIGNATURE = /^(?:\xff\xd8\xff|\x89PNG|RIFF.{4}WEBP|II[*+]\0|MM\0[*+])/s

export function useDecodingThreads(threads: number): void {
  sharp.concurrency(threads)
  sharp.cache(false)
}

/** Upright RGB on white, squashed to size x size: a crop could cut off the finding. */
export async function decodeImage(bytes: Uint8Array, options: DecodeOptions): Promise<Uint8Array> {
  const { size, maxPixels } = options
  if (!SIGNATURE.test(Buffer.from(bytes.subarray(0, 12)).toString('latin1'))) {
    throw unreadable('is not a JPEG, PNG, WebP or TIFF file')
  }
  try {
    const facts = await sharp(bytes, { limitInputPixels: false }).metadata()
    if (facts.width * facts.height > maxPixels) {
      const cause = `is ${facts.width} x ${facts.height} pixels, more than ${maxPixels}`
      throw pastLimit('', cause, 'max_image_pixels')
    }
    if ((facts.pages ?? 1) > 1) {
      throw unreadable(`holds ${facts.pages} pages or frames; send each as an image of its own`)
    }
    const upright = sharp(bytes, {
      autoOrient: true,
      limitInputPixels: false,
      // Training ignores colour profiles. Inks cannot be read without one.
      ignoreIcc: facts.space !== 'cmyk',
      // libjpeg only warns of damaged data; the others warn of harmless tags.
      failOn: facts.format === 'jpeg' ? 'warning' : 'error',
    })
    const isDeep = facts.depth !== 'uchar' && facts.space !== 'cmyk'
    return await (isDeep ? await stretched(upright, facts) : upright)
      .flatten({ background: 'white' })
      .resize(size, size, { fit: 'fill', kernel: 'lanczos3', fastShrinkOnLoad: false })
      .toColourspace('srgb')
      .raw()
      .toBuffer()
  } catch (cause) {
    if (cause instanceof MedjudgeError) throw cause
    throw unreadable(`is damaged or cut short (${(cause as Error).message.split('\n')[0]})`)
  }
}

/** Scanners fill 10 to 12 of the 16 bits, so the top 8 alone would be nearly black. */
async function stretched(image: Sharp, facts: Metadata): Promise<Sharp> {
  if (facts.depth !== 'ushort') {
    throw unreadable(`has ${facts.depth} samples; save it with 8 or 16 unsigned bits`)
  }
  const space = facts.channels > 2 || facts.hasAlpha ? 'rgb16' : 'grey16'
  const { data, info } = await image
    .toColourspace(space)
    .raw({ depth: 'ushort' })
    .toBuffer({ resolveWithObject: true })
  const samples = new Uint16Array(data.buffer, data.byteOffset, data.length / 2)
  const { width, height, channels } = info
  const isAlpha = (at: number): boolean => channels === 4 && at % 4 === 3
  const isHidden = (at: number): boolean => channels === 4 && samples[at | 3] === 0
  let [low, high] = [65535, 0]
  for (let at = 0; at < samples.length; at++) {
    if (isAlpha(at) || isHidden(at)) continue
    low = Math.min(low, samples[at] as number)
    high = Math.max(high, samples[at] as number)
  }
  if (high <= low) [low, high] = [0, 65535]
  const shallow = new Uint8ClampedArray(samples.length)
  for (let at = 0; at < samples.length; at++) {
    const sample = samples[at] as number
    shallow[at] = isAlpha(at) ? sample / 257 : ((sample - low) * 255) / (high - low)
  }
  return sharp(shallow, { raw: { width, height, channels }, limitInputPixels: false })
}

function unreadable(cause: string): MedjudgeError {
  return new MedjudgeError('unreadable_image', cause)
}
