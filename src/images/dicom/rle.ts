import { damaged } from '../refusals.js'
import { type Frame, type Layout, unsignedSamples } from './layout.js'

/** DICOM PS3.5 annex G: a PackBits segment for each byte of each channel, the highest byte first. */
export function decodeRle(coded: Buffer, layout: Layout): Frame {
  const { width, height, channels, bitsAllocated } = layout
  const sampleBytes = bitsAllocated / 8
  const segments = coded.readUInt32LE(0)
  if (segments !== channels * sampleBytes) throw damaged('the RLE header')
  const startOf = (segment: number) =>
    segment < segments ? coded.readUInt32LE(4 + 4 * segment) : coded.length
  const bytes = new Uint8Array(width * height * segments)
  for (let segment = 0; segment < segments; segment++) {
    const plane = unpacked(coded.subarray(startOf(segment), startOf(segment + 1)), width * height)
    const byte = segment % sampleBytes
    const place = segment - byte + (sampleBytes - 1 - byte)
    for (let at = 0; at < plane.length; at++) bytes[at * segments + place] = plane[at] as number
  }
  return { samples: unsignedSamples(bytes, bitsAllocated) }
}

function unpacked(packed: Buffer, length: number): Uint8Array {
  const plane = new Uint8Array(length)
  let [from, to] = [0, 0]
  while (to < length) {
    if (from + 1 >= packed.length) throw damaged('the RLE pixels')
    const run = packed.readInt8(from++)
    if (run >= 0) {
      to += packed.copy(plane, to, from, from + run + 1)
      from += run + 1
    } else if (run > -128) {
      plane.fill(packed[from++] as number, to, to + 1 - run)
      to += 1 - run
    }
  }
  return plane
}
