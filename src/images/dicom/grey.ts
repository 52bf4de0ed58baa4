// The greyscale pipeline of DICOM PS3.3 C.11: modality transform, window, then polarity.
import type { DataSet } from 'dicom-parser'
import { attributesOf, decimalOf, itemOf } from './groups.js'
import type { Layout, Samples } from './layout.js'
import { readLut } from './lut.js'
import { TAG } from './tags.js'

type Transform = (value: number) => number

interface GreyFrame {
  data: DataSet
  layout: Layout
  index: number
}

const LUT_TAGS = { descriptor: TAG.lutDescriptor, data: TAG.lutData }

export function greyPixels(values: Samples, frame: GreyFrame): Uint8ClampedArray {
  const { data, layout, index } = frame
  const toUnits = modalityOf(attributesOf(data, index, TAG.pixelTransformation), layout)
  const isInverse =
    layout.photometric === 'MONOCHROME1' || data.string(TAG.presentationShape) === 'INVERSE'
  const through = (window: Transform) => {
    const pixels = new Uint8ClampedArray(values.length)
    for (let at = 0; at < values.length; at++) {
      const level = window(toUnits(values[at] as number))
      pixels[at] = 255 * (isInverse ? 1 - level : level)
    }
    return pixels
  }

  const mayBeNegative = toUnits(layout.signed ? -(2 ** (layout.bitsStored - 1)) : 0) < 0
  const window = windowOf(attributesOf(data, index, TAG.frameVoi), mayBeNegative)
  const windowed = window && through(window)
  // A window that shows nothing was written for other values.
  if (windowed?.some((level) => level !== windowed[0])) return windowed
  const isDisplayReady = layout.bitsStored === 8 && !layout.signed && toUnits(255) === 255
  if (!window && isDisplayReady) return through(ramp(0, 255))
  const [low, high] = rangeOf(values, toUnits, paddingOf(data, layout))
  return low < high ? through(ramp(low, high)) : (windowed ?? through(() => 0))
}

function modalityOf(attributes: DataSet, { signed }: Layout): Transform {
  const table = itemOf(attributes, TAG.modalityLuts)
  if (table) return readLut(table, LUT_TAGS, signed).at
  const slope = decimalOf(attributes, TAG.rescaleSlope) || 1
  const intercept = decimalOf(attributes, TAG.rescaleIntercept) ?? 0
  return (value) => value * slope + intercept
}

/** To between 0 and 1, or beyond where it clips. The first of several is the default view. */
function windowOf(attributes: DataSet, signed: boolean): Transform | undefined {
  const table = itemOf(attributes, TAG.voiLuts)
  if (table) {
    const isUnsigned = table.elements[TAG.lutDescriptor]?.vr === 'US'
    const { at, top } = readLut(table, LUT_TAGS, signed && !isUnsigned)
    return (value) => at(value) / top
  }
  const center = decimalOf(attributes, TAG.windowCenter)
  const width = decimalOf(attributes, TAG.windowWidth) ?? 0
  if (center === undefined || width <= 0) return undefined
  const shape = attributes.string(TAG.voiFunction)
  if (shape === 'SIGMOID') return (value) => 1 / (1 + Math.exp((-4 * (value - center)) / width))
  const [low, high] = [center - width / 2, center + width / 2]
  // LINEAR counts whole values, so its last one lies 1 below the window's edge.
  return ramp(low, shape === 'LINEAR_EXACT' || width < 1 ? high : high - 1)
}

function ramp(low: number, high: number): Transform {
  return (value) => (value <= low ? 0 : (value - low) / (high - low))
}

/** CT fills the corners outside its circle with a value far below air. */
function paddingOf(data: DataSet, { signed }: Layout): (stored: number) => boolean {
  const read = (tag: string) => (signed ? data.int16(tag) : data.uint16(tag))
  const value = read(TAG.paddingValue)
  if (value === undefined) return () => false
  const limit = read(TAG.paddingLimit) ?? value
  return (stored) => stored >= Math.min(value, limit) && stored <= Math.max(value, limit)
}

function rangeOf(values: Samples, toUnits: Transform, isPadding: (stored: number) => boolean) {
  let [low, high] = [Infinity, -Infinity]
  for (let at = 0; at < values.length; at++) {
    const stored = values[at] as number
    if (isPadding(stored) || !Number.isFinite(stored)) continue
    const value = toUnits(stored)
    if (value < low) low = value
    if (value > high) high = value
  }
  return [low, high] as const
}
