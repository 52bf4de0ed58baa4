import sharp, { type Metadata, type Sharp } from 'sharp'
import { MedjudgeError } from '../core/errors.js'
import type { Warning } from '../core/warnings.js'
import { formatOf } from './format.js'
import type { Raster } from './raster.js'
import { checkPixelCount, damaged, unreadable } from './refusals.js'

export interface OpenImage {
  /** As it is shown, which may differ from how it is stored. */
  width: number
  height: number
  warnings: Warning[]
  /** Upright 8-bit RGB on white, at that size. Call it once. */
  render(width: number, height: number): Promise<Uint8Array>
}

/** Every image that a judge sees comes through here, and leaves all but its pixels behind. */
export async function openImage(bytes: Uint8Array, maxPixels: number): Promise<OpenImage> {
  const format = formatOf(bytes)
  // Before sharp sees the bytes, because it would also run its SVG and other loaders.
  if (!format) throw unreadable('is not a JPEG, PNG, WebP, TIFF, DICOM or HEIC file')
  if (format === 'dicom') {
    const { readDicom } = await import('./dicom/read.js')
    return fromRaster(await readDicom(bytes, maxPixels).catch(failingAs('the DICOM data')))
  }
  if (format === 'heic') {
    const { readHeic } = await import('./heic.js')
    return fromRaster(await readHeic(bytes, maxPixels).catch(failingAs('the HEIC data')))
  }
  return openWithSharp(bytes, maxPixels).catch(failingAs(`the ${format.toUpperCase()} data`))
}

/** A decoder's own message may quote the file's metadata, so it is dropped. */
function failingAs(part: string) {
  return (thrown: unknown): never => {
    throw thrown instanceof MedjudgeError ? thrown : damaged(part)
  }
}

function fromRaster({ pixels, pixelAspect = 1, warnings, ...raw }: Raster): OpenImage {
  return {
    width: Math.round(raw.width / Math.min(1, pixelAspect)),
    height: Math.round(raw.height * Math.max(1, pixelAspect)),
    warnings,
    render: renderer(sharp(pixels, { raw, limitInputPixels: false })),
  }
}

function renderer(image: Sharp): OpenImage['render'] {
  return (width, height) =>
    image
      .flatten({ background: 'white' })
      .resize(width, height, { fit: 'fill', kernel: 'lanczos3', fastShrinkOnLoad: false })
      .toColourspace('srgb')
      .raw()
      .toBuffer()
      .catch(failingAs('its pixels'))
}

async function openWithSharp(bytes: Uint8Array, maxPixels: number): Promise<OpenImage> {
  const facts = await sharp(bytes, { limitInputPixels: false }).metadata()
  checkPixelCount(facts, maxPixels)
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
  const render = renderer(isDeep ? await stretched(upright, facts) : upright)
  return { ...facts.autoOrient, warnings: [], render }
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
