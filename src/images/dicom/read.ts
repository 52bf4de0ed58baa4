import type { DataSet } from 'dicom-parser'
import type { Raster } from '../raster.js'
import { checkPixelCount } from '../refusals.js'
import { framesIgnored } from '../warnings.js'
import { storedValues } from './frame.js'
import { greyPixels } from './grey.js'
import { attributesOf, decimalOf } from './groups.js'
import { type Layout, layoutOf, type Samples } from './layout.js'
import { readLut } from './lut.js'
import { parseFile } from './parse.js'
import { PALETTE_TAGS, TAG } from './tags.js'

const MAX_PIXEL_ASPECT = 16

/** One frame, as a viewer first shows it. */
export async function readDicom(bytes: Uint8Array, maxPixels: number): Promise<Raster> {
  const file = parseFile(bytes, maxPixels)
  const { data } = file
  const layout = layoutOf(data)
  checkPixelCount(layout, maxPixels)
  const index = chosenFrame(data, layout)
  const { values, bits } = await storedValues(file, layout, index)
  const about = {
    width: layout.width,
    height: layout.height,
    pixelAspect: pixelAspectOf(data, index),
    warnings: framesIgnored(layout.frames, `frame ${index + 1}`),
  }
  if (layout.photometric === 'PALETTE COLOR') {
    return { ...about, channels: 3, pixels: palettePixels(values, data, layout) }
  }
  if (layout.channels === 3) return { ...about, channels: 3, pixels: colourPixels(values, bits) }
  return { ...about, channels: 1, pixels: greyPixels(values, { data, layout, index }) }
}

/** A volume's first slice is mostly air, and a run's first frame comes before the contrast. */
function chosenFrame(data: DataSet, { frames }: Layout): number {
  const marked = data.uint16(TAG.representativeFrame) ?? 0
  return marked >= 1 && marked <= frames ? marked - 1 : Math.floor(frames / 2)
}

function pixelAspectOf(data: DataSet, index: number): number {
  const ratioOf = (attributes: DataSet, tag: string) =>
    (decimalOf(attributes, tag, 0) ?? 0) / (decimalOf(attributes, tag, 1) ?? 0)
  const stated = [
    ratioOf(attributesOf(data, index, TAG.pixelMeasures), TAG.pixelSpacing),
    ratioOf(data, TAG.imagerPixelSpacing),
    ratioOf(data, TAG.pixelAspectRatio),
  ]
  return stated.find((ratio) => ratio >= 1 / MAX_PIXEL_ASPECT && ratio <= MAX_PIXEL_ASPECT) ?? 1
}

function palettePixels(indices: Samples, data: DataSet, { signed }: Layout): Uint8ClampedArray {
  const tables = PALETTE_TAGS.map((tags) => readLut(data, tags, signed))
  // One scale for all three, or a dim channel would be brightened.
  const scale = 255 / Math.max(...tables.map(({ top }) => top))
  const pixels = new Uint8ClampedArray(indices.length * 3)
  for (const [channel, table] of tables.entries()) {
    for (let at = 0; at < indices.length; at++) {
      pixels[at * 3 + channel] = table.at(indices[at] as number) * scale
    }
  }
  return pixels
}

function colourPixels(values: Samples, bits: number): Uint8ClampedArray {
  const scale = 255 / (2 ** bits - 1)
  const pixels = new Uint8ClampedArray(values.length)
  for (let at = 0; at < values.length; at++) pixels[at] = (values[at] as number) * scale
  return pixels
}
