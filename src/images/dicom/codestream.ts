// A compressed frame has a header of its own, and its decoder allocates by that one.
import { damaged } from '../refusals.js'
import type { Layout } from './layout.js'

export interface Codestream {
  kind: 'jpeg' | 'jpeg-lossless' | 'jpeg-ls' | 'jpeg-2000'
  width: number
  height: number
  channels: number
  bits: number
  /** A channel has fewer samples than another. */
  subsampled: boolean
}

/** By start-of-frame marker. */
const JPEG_KINDS: Record<number, Codestream['kind']> = {
  192: 'jpeg',
  193: 'jpeg',
  194: 'jpeg',
  195: 'jpeg-lossless',
  247: 'jpeg-ls',
}
const JPEG_START = Buffer.from('ffd8', 'hex')
const JPEG_2000_START = Buffer.from('ff4fff51', 'hex')
const JP2_START = Buffer.from('0000000c6a502020', 'hex')
const END = Buffer.from('ffd9', 'hex')
/** OpenJPEG spends some 10 kB on each before it reads a pixel. */
const MAX_TILES = 16_384

export function startsFrame(bytes: Buffer): boolean {
  return [JPEG_START, JPEG_2000_START, JP2_START].some((start) => startsWith(bytes, start))
}

/** The header of a frame that is whole, and of the size that passed the pixel limit. */
export function checkedCodestream(coded: Buffer, layout: Layout): Codestream {
  const stream = startsWith(coded, JPEG_START) ? jpegHeader(coded) : jpeg2000Header(coded)
  const agrees = (['width', 'height', 'channels'] as const).every((k) => stream[k] === layout[k])
  if (!agrees) throw damaged('the compressed frame is not of the size that the DICOM header gives')
  // Several decoders make up what is missing.
  const last = coded.findLastIndex((byte) => byte !== 0)
  if (!coded.includes(END, Math.max(0, last - 8))) throw damaged('the compressed frame has no end')
  return stream
}

function startsWith(bytes: Buffer, start: Buffer): boolean {
  return bytes.subarray(0, start.length).equals(start)
}

function jpegHeader(coded: Buffer): Codestream {
  for (let at = 2; coded[at] === 0xff; ) {
    const marker = coded.readUInt8(at + 1)
    const kind = JPEG_KINDS[marker]
    if (kind) {
      const channels = coded.readUInt8(at + 9)
      return {
        kind,
        bits: coded.readUInt8(at + 4),
        height: coded.readUInt16BE(at + 5),
        width: coded.readUInt16BE(at + 7),
        channels,
        subsampled: channels > 1 && coded[at + 11] !== coded[at + 14],
      }
    }
    at += marker === 0xff ? 1 : 2 + coded.readUInt16BE(at + 2)
  }
  throw damaged('the JPEG header')
}

function jpeg2000Header(coded: Buffer): Codestream {
  const start = coded.indexOf(JPEG_2000_START)
  if (start < 0) throw damaged('the compressed frame')
  const field = (index: number) => coded.readUInt32BE(start + 8 + 4 * index)
  const [width, height] = [field(0) - field(2), field(1) - field(3)]
  const tiles = Math.ceil(width / field(4)) * Math.ceil(height / field(5))
  if (tiles > MAX_TILES) throw damaged('the JPEG 2000 header')
  const channels = coded.readUInt16BE(start + 40)
  // Each channel has its depth, then its step across and down.
  const perChannel = coded.subarray(start + 42, start + 42 + 3 * channels)
  return {
    kind: 'jpeg-2000',
    width,
    height,
    channels,
    bits: (perChannel.readUInt8(0) & 0x7f) + 1,
    subsampled: perChannel.some((step, at) => at % 3 > 0 && step !== 1),
  }
}
