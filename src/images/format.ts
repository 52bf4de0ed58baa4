export type ImageFormat = 'jpeg' | 'png' | 'webp' | 'tiff' | 'dicom' | 'heic'

const SIGNATURES: [ImageFormat, RegExp][] = [
  // First, because a DICOM preamble may hold anything, and often holds a TIFF header.
  ['dicom', /^.{128}DICM/s],
  ['jpeg', /^\xff\xd8\xff/],
  ['png', /^\x89PNG/],
  ['webp', /^RIFF.{4}WEBP/s],
  ['tiff', /^(?:II[*+]\0|MM\0[*+])/],
  // Any of the file's brands.
  ['heic', /^\0\0.{2}ftyp(?:.{4}){0,12}hei[cxms]/s],
  // Without a preamble, a file opens with an early tag of group 2 or 8.
  // biome-ignore lint/suspicious/noControlCharactersInRegex: it matches bytes
  ['dicom', /^(?:DICM|[\x02\x08]\0[\0-\x20]\0|\0\x08\0[\0-\x20])/],
]

/** From the first bytes alone: names and media types are often wrong, or missing. */
export function formatOf(bytes: Uint8Array): ImageFormat | undefined {
  const start = Buffer.from(bytes.subarray(0, 132)).toString('latin1')
  return SIGNATURES.find(([, signature]) => signature.test(start))?.[0]
}
