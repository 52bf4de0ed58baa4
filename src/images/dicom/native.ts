import { damaged } from '../refusals.js'
import { type Frame, type Layout, type Samples, unsignedSamples } from './layout.js'
import type { DicomFile } from './parse.js'
import { TAG } from './tags.js'

/** A frame of uncompressed pixels. */
export function nativeFrame(file: DicomFile, layout: Layout, index: number): Frame {
  const { data, pixelData } = file
  const { width, height, frames, channels, bitsAllocated: bits } = layout
  const stored = data.byteArray.subarray(pixelData.dataOffset).subarray(0, pixelData.length)
  const holds = (perPixel: number) => stored.length * 8 >= width * height * frames * perPixel * bits
  // Some converters decompress a JPEG in full, and leave its label.
  const isHalved = layout.photometric === 'YBR_FULL_422' && !holds(3)
  if (!holds(isHalved ? 2 : channels)) throw damaged('the DICOM pixels')
  const count = width * height * (isHalved ? 2 : channels)
  if (bits === 1) return { samples: unpackedBits(stored, index * count, count) }

  const size = (count * bits) / 8
  // In big-endian 16-bit words, 8-bit pixels are swapped in pairs too.
  const word = !file.bigEndian ? 1 : Math.max(bits / 8, pixelData.vr === 'OW' ? 2 : 1)
  const bytes = littleEndianCopy(stored, { start: index * size, size, word })
  if (pixelData.tag === TAG.floatPixelData) return { samples: new Float32Array(bytes.buffer) }
  if (pixelData.tag === TAG.doublePixelData) return { samples: new Float64Array(bytes.buffer) }
  const samples = unsignedSamples(bytes, bits)
  const unusedLowBits = (data.uint16(TAG.highBit) ?? 0) + 1 - layout.bitsStored
  if (unusedLowBits > 0 && unusedLowBits + layout.bitsStored <= bits) {
    for (let at = 0; at < count; at++) samples[at] = (samples[at] as number) >>> unusedLowBits
  }
  if (isHalved) return { samples: withFullChroma(samples, bits) }
  return { samples, planar: data.uint16(TAG.planarConfiguration) === 1 }
}

function littleEndianCopy(stored: Uint8Array, span: Record<'start' | 'size' | 'word', number>) {
  const { start, size, word } = span
  const bytes = new Uint8Array(size)
  if (word === 1) bytes.set(stored.subarray(start, start + size))
  else for (let at = 0; at < size; at++) bytes[at] = stored[(start + at) ^ (word - 1)] as number
  return bytes
}

function unpackedBits(stored: Uint8Array, first: number, count: number): Uint8Array {
  return new Uint8Array(count).map((_, at) => {
    const bit = first + at
    return ((stored[Math.floor(bit / 8)] as number) >> (bit % 8)) & 1
  })
}

/** Two pixels are stored as Y Y Cb Cr. */
function withFullChroma(halved: Samples, bits: number): Samples {
  const pixels = halved.length / 2
  const full = unsignedSamples(new Uint8Array((pixels * 3 * bits) / 8), bits)
  for (let pixel = 0; pixel < pixels; pixel++) {
    const pair = (pixel >> 1) * 4
    full[pixel * 3] = halved[pair + (pixel & 1)] as number
    full[pixel * 3 + 1] = halved[pair + 2] as number
    full[pixel * 3 + 2] = halved[pair + 3] as number
  }
  return full
}
