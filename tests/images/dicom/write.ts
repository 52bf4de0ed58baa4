// A small DICOM writer, so that a test shows the attributes that it is about.
import { deflateRawSync } from 'node:zlib'
import { PATIENT } from '../pictures.js'

type Value = string | number | (string | number)[] | Attributes[] | Buffer
/** By keyword, or by "GGGGEEEE VR". */
export type Attributes = { [name: string]: Value | undefined }

const DICTIONARY = {
  SOPClassUID: '00080016 UI',
  PatientName: '00100010 PN',
  SamplesPerPixel: '00280002 US',
  Photometric: '00280004 CS',
  PlanarConfiguration: '00280006 US',
  NumberOfFrames: '00280008 IS',
  Rows: '00280010 US',
  Columns: '00280011 US',
  PixelSpacing: '00280030 DS',
  BitsAllocated: '00280100 US',
  BitsStored: '00280101 US',
  HighBit: '00280102 US',
  PixelRepresentation: '00280103 US',
  PixelPaddingValue: '00280120 SS',
  WindowCenter: '00281050 DS',
  WindowWidth: '00281051 DS',
  RescaleIntercept: '00281052 DS',
  RescaleSlope: '00281053 DS',
  VOILUTFunction: '00281056 CS',
  ModalityLUTSequence: '00283000 SQ',
  LUTDescriptor: '00283002 US',
  LUTData: '00283006 OW',
  VOILUTSequence: '00283010 SQ',
  RepresentativeFrameNumber: '00286010 US',
  FrameVOILUTSequence: '00289132 SQ',
  PixelValueTransformationSequence: '00289145 SQ',
  PresentationLUTShape: '20500020 CS',
  SharedFunctionalGroupsSequence: '52009229 SQ',
  PerFrameFunctionalGroupsSequence: '52009230 SQ',
  PixelData: '7fe00010 OW',
}
const SYNTAXES = { explicit: '.1', implicit: '', big: '.2', deflated: '.1.99' }
export type Encoding = keyof typeof SYNTAXES

/** One row of 16-bit grey, unless `attributes` say otherwise. */
export function dicom(pixels: number[], attributes: Attributes = {}, as: Encoding = 'explicit') {
  const body = bare(pixels, attributes, as)
  const meta = encode({ '00020010 UI': `1.2.840.10008.1.2${SYNTAXES[as]}` }, 'explicit')
  const rest = as === 'deflated' ? deflateRawSync(body) : body
  return Buffer.concat([Buffer.alloc(128), Buffer.from('DICM'), meta, rest])
}

/** With no preamble and no meta header. */
export function bare(pixels: number[], attributes: Attributes, as: Encoding): Buffer {
  const bits = attributes.BitsAllocated ?? 16
  const bytes = Buffer.from([...pixels, ...(pixels.length % 2 ? [0] : [])])
  const usual = {
    SOPClassUID: '1.2.840.10008.5.1.4.1.1.7',
    PatientName: PATIENT,
    Photometric: 'MONOCHROME2',
    Rows: 1,
    Columns: pixels.length,
    BitsAllocated: bits,
    PixelData: bits === 16 ? pixels : as === 'big' ? bytes.swap16() : bytes,
  }
  return encode({ ...usual, ...attributes }, as)
}

function encode(attributes: Attributes, as: Encoding): Buffer {
  const words = (...values: number[]) => {
    const bytes = Buffer.from(Uint16Array.from(values).buffer)
    return as === 'big' ? bytes.swap16() : bytes
  }
  const long = (n: number) => (as === 'big' ? words(n >>> 16, n) : words(n, n >>> 16))
  const bytesOf = (value, vr: string): Buffer => {
    if (Buffer.isBuffer(value)) return value
    if (['US', 'SS', 'OW'].includes(vr)) return words(...[value].flat())
    if (vr === 'SQ') {
      const items = value.map((item) => encode(item, as))
      return Buffer.concat(
        items.flatMap((item) => [words(0xfffe, 0xe000), long(item.length), item]),
      )
    }
    const text = [value].flat().join('\\')
    return Buffer.from(text.length % 2 ? text + (vr === 'UI' ? '\0' : ' ') : text)
  }
  const parts = Object.entries(attributes)
    .filter(([, value]) => value !== undefined)
    .map(([name, value]) => [DICTIONARY[name] ?? name, value])
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .flatMap(([key, value]) => {
      const vr = key.slice(9)
      const bytes = bytesOf(value, vr)
      const tag = words(...[0, 4].map((at) => Number.parseInt(key.slice(at, at + 4), 16)))
      if (as === 'implicit') return [tag, long(bytes.length), bytes]
      const length = /O.|SQ/.test(vr) ? [words(0), long(bytes.length)] : [words(bytes.length)]
      return [tag, Buffer.from(vr), ...length, bytes]
    })
  return Buffer.concat(parts)
}
