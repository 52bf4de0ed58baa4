// The four compressions that go by the name of JPEG.
import { createRequire } from 'node:module'
import sharp from 'sharp'
import { damaged, unreadable } from '../refusals.js'
import { wasmCodec } from '../wasm.js'
import { type Codestream, checkedCodestream } from './codestream.js'
import { type Frame, type Layout, unsignedSamples } from './layout.js'

type Decode = (coded: Buffer, stream: Codestream, layout: Layout) => Promise<Frame>

interface WasmDecoder {
  getEncodedBuffer(length: number): Uint8Array
  decode(): void
  getDecodedBuffer(): Uint8Array
}

interface LosslessDecoder {
  decode(buffer: ArrayBufferLike, offset: number, length: number): Uint8Array | Uint16Array
  /** The next pixel to write. */
  xLoc: number
  yLoc: number
}

/** Adobe's marker for "no colour transform". A JFIF or Adobe marker of the frame's own outranks it. */
const AS_RGB = Buffer.from('ffd8ffee000e41646f626500640000000000', 'hex')

const startCharls = wasmCodec<{
  JpegLSDecoder: new () => WasmDecoder & { getInterleaveMode(): number }
}>('@cornerstonejs/codec-charls/decodewasmjs', '@cornerstonejs/codec-charls/decodewasm')

const startOpenJpeg = wasmCodec<{ J2KDecoder: new () => WasmDecoder }>(
  '@cornerstonejs/codec-openjpeg/decodewasmjs',
  '@cornerstonejs/codec-openjpeg/decodewasm',
)

const DECODERS: Record<Codestream['kind'], Decode> = {
  async jpeg(coded, { bits, channels, subsampled }, { photometric }) {
    if (bits !== 8) throw unsupported('12-bit lossy JPEG')
    // libjpeg takes unmarked colour for YBR.
    const isRgb = photometric === 'RGB' && !subsampled
    const file = isRgb ? Buffer.concat([AS_RGB, coded.subarray(2)]) : coded
    const samples = await sharp(file, { ignoreIcc: true, limitInputPixels: false })
      .toColourspace(channels === 1 ? 'b-w' : 'srgb')
      .raw()
      .toBuffer()
    return { samples, bits, isRgb: true }
  },

  async 'jpeg-lossless'(coded, { bits, channels, width, height, subsampled }, { bitsStored }) {
    if (subsampled || (channels > 1 && bits > 8)) throw unsupported('this kind of lossless JPEG')
    const { Decoder } = createRequire(import.meta.url)('jpeg-lossless-decoder-js')
    const decoder: LosslessDecoder = new Decoder()
    const samples = decoder.decode(coded.buffer, coded.byteOffset, coded.length)
    if (decoder.yLoc * width + decoder.xLoc < width * height) throw damaged('the JPEG pixels')
    return { samples, bits: Math.min(bits, bitsStored) }
  },

  async 'jpeg-ls'(coded, { bits }, { bitsStored }) {
    const decoder = new (await startCharls()).JpegLSDecoder()
    const samples = unsignedSamples(decodeWith(decoder, coded), bits)
    return { samples, bits: Math.min(bits, bitsStored), planar: decoder.getInterleaveMode() === 0 }
  },

  async 'jpeg-2000'(coded, { bits, channels, subsampled }) {
    if (subsampled || bits > (channels > 1 ? 8 : 16)) throw unsupported('this kind of JPEG 2000')
    let hasFailed = false
    const { J2KDecoder } = await startOpenJpeg((line) => {
      hasFailed ||= line.includes('[ERROR]')
    })
    const bytes = decodeWith(new J2KDecoder(), coded)
    if (hasFailed) throw damaged('the JPEG 2000 pixels')
    return { samples: unsignedSamples(bytes, bits), bits }
  },
}

/** By the frame's own header, since files are mislabelled among these. */
export function decodeJpeg(coded: Buffer, layout: Layout): Promise<Frame> {
  const stream = checkedCodestream(coded, layout)
  return DECODERS[stream.kind](coded, stream, layout)
}

function decodeWith(decoder: WasmDecoder, coded: Buffer): Uint8Array {
  decoder.getEncodedBuffer(coded.length).set(coded)
  decoder.decode()
  return new Uint8Array(decoder.getDecodedBuffer())
}

export function unsupported(compression: string) {
  return unreadable(`is DICOM compressed as ${compression}, which cannot be read; decompress it`)
}
