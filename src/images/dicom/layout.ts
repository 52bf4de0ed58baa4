import type { DataSet } from 'dicom-parser'
import { damaged, unreadable } from '../refusals.js'
import { TAG } from './tags.js'

/** How a file says that its pixels are stored. */
export interface Layout {
  width: number
  height: number
  frames: number
  channels: 1 | 3
  photometric: string
  bitsAllocated: number
  bitsStored: number
  signed: boolean
}

export type Samples =
  | Uint8Array
  | Int8Array
  | Uint16Array
  | Int16Array
  | Uint32Array
  | Int32Array
  | Float32Array
  | Float64Array

/** One frame as a codec leaves it. */
export interface Frame {
  samples: Samples
  /** How many of a sample's low bits count, where the codec knows better than the layout. */
  bits?: number
  /** All of one channel, then all of the next. */
  planar?: boolean
  /** The codec has turned YBR into RGB. */
  isRgb?: boolean
}

const CHANNELS = new Map<string, 1 | 3>([
  ['MONOCHROME1', 1],
  ['MONOCHROME2', 1],
  ['PALETTE COLOR', 1],
  ['RGB', 3],
  ['YBR_FULL', 3],
  ['YBR_FULL_422', 3],
  ['YBR_RCT', 3],
  ['YBR_ICT', 3],
])

export function layoutOf(data: DataSet): Layout {
  const width = data.uint16(TAG.columns) ?? 0
  const height = data.uint16(TAG.rows) ?? 0
  const bitsAllocated = data.uint16(TAG.bitsAllocated) ?? 0
  const bitsStored = data.uint16(TAG.bitsStored) || bitsAllocated
  const frames = data.intString(TAG.numberOfFrames) || 1
  const photometric = data.string(TAG.photometric)?.toUpperCase() ?? 'MONOCHROME2'
  const channels = CHANNELS.get(photometric)
  if (!channels) {
    throw unreadable(`is DICOM in a colour space other than ${[...CHANNELS.keys()].join(', ')}`)
  }
  const isSound =
    width * height > 0 &&
    frames > 0 &&
    [1, 8, 16, 32, 64].includes(bitsAllocated) &&
    bitsStored <= bitsAllocated &&
    channels === (data.uint16(TAG.samplesPerPixel) ?? 1)
  if (!isSound) throw damaged("the DICOM header's description of its pixels")
  const signed = data.uint16(TAG.pixelRepresentation) === 1
  return { width, height, frames, channels, photometric, bitsAllocated, bitsStored, signed }
}

/** A view of whole, aligned, little-endian bytes. */
export function unsignedSamples(bytes: Uint8Array, bits: number): Samples {
  const { buffer, byteOffset, length } = bytes
  if (bits <= 8) return bytes
  if (bits <= 16) return new Uint16Array(buffer as ArrayBuffer, byteOffset, length / 2)
  if (bits <= 32) return new Uint32Array(buffer as ArrayBuffer, byteOffset, length / 4)
  throw unreadable('is DICOM with 64-bit whole numbers, which cannot be read')
}
