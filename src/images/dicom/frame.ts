import { damaged } from '../refusals.js'
import { startsFrame } from './codestream.js'
import { decodeJpeg, unsupported } from './jpeg.js'
import type { Frame, Layout, Samples } from './layout.js'
import { nativeFrame } from './native.js'
import type { DicomFile } from './parse.js'
import { decodeRle } from './rle.js'

const RLE = '1.2.840.10008.1.2.5'
const JPEG = /^1\.2\.840\.10008\.1\.2\.4\.(?:5[0157]|70|8[01]|9[01]|20[123])$/
const VIDEO = /^1\.2\.840\.10008\.1\.2\.4\.10\d(?:\.1)?$/

/** A frame's stored values, pixel by pixel, with colour as RGB. Other frames are not decoded. */
export async function storedValues(file: DicomFile, layout: Layout, index: number) {
  const frame = await decodeFrame(file, layout, index)
  const { width, height, channels, photometric } = layout
  if (frame.samples.length !== width * height * channels) throw damaged('the DICOM pixels')
  const bits = frame.bits ?? layout.bitsStored
  const values = inBits(frame.samples, bits, layout.signed && channels === 1)
  if (channels === 1) return { values, bits }
  const colours = frame.planar ? interleaved(values) : values
  if (photometric.startsWith('YBR_FULL') && !frame.isRgb) turnYbrToRgb(colours, bits)
  return { values: colours, bits }
}

function decodeFrame(file: DicomFile, layout: Layout, index: number): Frame | Promise<Frame> {
  const { syntax = '', pixelData } = file
  if (!pixelData.fragments) return nativeFrame(file, layout, index)
  if (syntax === RLE) return decodeRle(codedFrame(file, layout, index), layout)
  if (JPEG.test(syntax)) return decodeJpeg(codedFrame(file, layout, index), layout)
  throw unsupported(VIDEO.test(syntax) ? 'video' : 'something other than RLE or a common JPEG')
}

/** A frame may span several fragments, and the table of where each starts is optional. */
function codedFrame({ data, pixelData }: DicomFile, { frames }: Layout, index: number): Buffer {
  const { fragments = [], basicOffsetTable = [] } = pixelData
  const parts = fragments.map(({ position, length }) =>
    (data.byteArray as Buffer).subarray(position, position + length),
  )
  if (parts.at(-1)?.length !== fragments.at(-1)?.length) throw damaged('the last DICOM frame')
  if (frames === 1) return Buffer.concat(parts)
  const offsets = new Set(basicOffsetTable)
  const starts = fragments.flatMap(({ offset }, at) => {
    if (fragments.length === frames) return at
    return (offsets.size > 0 ? offsets.has(offset) : startsFrame(parts[at] as Buffer)) ? at : []
  })
  if (starts.length !== frames) throw damaged('some DICOM frames are missing')
  return Buffer.concat(parts.slice(starts[index], starts[index + 1]))
}

/** In place. The spare high bits may hold an overlay, or noise. */
function inBits(samples: Samples, bits: number, signed: boolean): Samples {
  if (samples instanceof Float32Array || samples instanceof Float64Array) return samples
  const { buffer, byteOffset, length, BYTES_PER_ELEMENT: size } = samples
  const Signed = size === 1 ? Int8Array : size === 2 ? Int16Array : Int32Array
  const values = signed ? new Signed(buffer as ArrayBuffer, byteOffset, length) : samples
  const spare = 32 - bits
  if (bits >= 8 * size) return values
  for (let at = 0; at < length; at++) {
    const raised = (values[at] as number) << spare
    values[at] = signed ? raised >> spare : raised >>> spare
  }
  return values
}

function interleaved(planes: Samples): Samples {
  const pixels = planes.length / 3
  return planes.map((_, at) => planes[(at % 3) * pixels + Math.floor(at / 3)] as number)
}

/** Full-range BT.601, as in PS3.3 C.7.6.3.1.2. */
function turnYbrToRgb(samples: Samples, bits: number): void {
  const [middle, top] = [2 ** (bits - 1), 2 ** bits - 1]
  const clamped = (value: number) => Math.min(top, Math.max(0, Math.round(value)))
  for (let at = 0; at < samples.length; at += 3) {
    const luma = samples[at] as number
    const blue = (samples[at + 1] as number) - middle
    const red = (samples[at + 2] as number) - middle
    samples[at] = clamped(luma + 1.402 * red)
    samples[at + 1] = clamped(luma - 0.344136 * blue - 0.714136 * red)
    samples[at + 2] = clamped(luma + 1.772 * blue)
  }
}
