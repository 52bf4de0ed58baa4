import { constants } from 'node:buffer'
import { inflateRawSync } from 'node:zlib'
import dicomParser, { type ByteArrayParser, type DataSet, type Element } from 'dicom-parser'
import { pastLimit } from '../../core/parse.js'
import { unreadable } from '../refusals.js'
import { TAG } from './tags.js'

export interface DicomFile {
  data: DataSet
  /** Undefined in a file with no meta header, whose pixels are never compressed. */
  syntax: string | undefined
  bigEndian: boolean
  pixelData: Element
}

const { bigEndianByteArrayParser: BIG, littleEndianByteArrayParser: LITTLE } = dicomParser
/** The package exports it, but leaves it out of its types. */
const { DataSet: Attributes } = dicomParser as unknown as {
  DataSet: new (parser: ByteArrayParser, bytes: Buffer, elements: DataSet['elements']) => DataSet
}

const DEFLATED = '1.2.840.10008.1.2.1.99'
const PIXEL_TAGS: string[] = [TAG.pixelData, TAG.floatPixelData, TAG.doublePixelData]
const INFLATED_HEADER_BYTES = 16 * 1024 * 1024
/** An attribute takes up to four, so this allows 100 for each of 5,000 frames. */
const MAX_HEADER_WORDS = 2_000_000

/** Each attribute becomes an object, many times the size of its bytes. */
class BoundedStream extends dicomParser.ByteStream {
  private words = 0

  override readUint16 = (): number => {
    if (++this.words > MAX_HEADER_WORDS) throw unreadable('holds too many DICOM attributes')
    return dicomParser.ByteStream.prototype.readUint16.call(this)
  }
}

/** Not `parseDicom`, which inflates without bound, needs a preamble and trusts the header's word. */
export function parseFile(file: Uint8Array, maxPixels: number): DicomFile {
  const bytes = Buffer.from(file.buffer, file.byteOffset, file.length)
  const magic = [128, 0].find((at) => bytes.toString('latin1', at, at + 4) === 'DICM')
  const meta = readUntil(bytes, magic === undefined ? 0 : magic + 4, (group) => group !== 2)
  const syntax = meta.data.string(TAG.transferSyntax)
  const rest = bytes.subarray(meta.end)
  const body = syntax === DEFLATED ? inflated(rest, maxPixels) : rest
  const { data } = readUntil(body, 0, (group) => group > 0x7fe0)
  const pixelData = PIXEL_TAGS.map((tag) => data.elements[tag]).find((element) => element?.length)
  if (!pixelData) {
    throw unreadable('is a DICOM file with no pixels: a report, a waveform, an index, or cut short')
  }
  return { data, syntax, bigEndian: data.byteArrayParser === BIG, pixelData }
}

/** The encoding is told from the first attribute, because old writers mislabel it. */
function readUntil(bytes: Buffer, start: number, endsAt: (group: number) => boolean) {
  const isExplicit = /^[A-Z]{2}$/.test(bytes.toString('latin1', start + 4, start + 6))
  const parser = bytes[start] === 0 && bytes[start + 1] !== 0 ? BIG : LITTLE
  const stream = new BoundedStream(parser, bytes, start)
  const elements: DataSet['elements'] = {}
  while (stream.position + 8 <= bytes.length) {
    if (endsAt(parser.readUint16(bytes, stream.position))) break
    const element = isExplicit ? readExplicit(stream) : readImplicit(stream)
    elements[element.tag] = element
    if (PIXEL_TAGS.includes(element.tag)) break
  }
  return { data: new Attributes(parser, bytes, elements), end: stream.position }
}

function readExplicit(stream: BoundedStream): Element {
  const element = dicomParser.readDicomElementExplicit(stream, [])
  // The parser predates these 64-bit types, and takes their reserved bytes for a length of 0.
  if (['OV', 'SV', 'UV'].includes(element.vr ?? '')) stream.seek(stream.readUint32())
  return element
}

function readImplicit(stream: BoundedStream): Element {
  // Left to itself, the parser would take compressed frames for a sequence.
  const element = dicomParser.readDicomElementImplicit(stream, TAG.pixelData)
  if (element.tag === TAG.pixelData && element.hadUndefinedLength) {
    dicomParser.findEndOfEncapsulatedElement(stream, element)
  }
  return element
}

function inflated(bytes: Buffer, maxPixels: number): Buffer {
  const maxOutputLength = Math.min(4 * maxPixels + INFLATED_HEADER_BYTES, constants.MAX_LENGTH)
  try {
    return inflateRawSync(bytes, { maxOutputLength })
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'ERR_BUFFER_TOO_LARGE') throw error
    throw pastLimit('', `inflates to more than ${maxOutputLength} bytes`, 'max_image_pixels')
  }
}
