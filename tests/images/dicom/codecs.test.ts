import { readdirSync } from 'node:fs'
import { expect, test } from 'vitest'
import { storedValues } from '../../../src/images/dicom/frame.js'
import { layoutOf } from '../../../src/images/dicom/layout.js'
import { parseFile } from '../../../src/images/dicom/parse.js'
import { openImage } from '../../../src/images/open.js'
import { FIXTURES, fixture } from '../pictures.js'

const PATTERNS = {
  grey: (x, y) => x * 200 + y * 70,
  signed: (x, y) => x * 200 + y * 70 - 2000,
  colour: (x, y) => [x * 16, y * 20, 255 - x * 8],
}
const scans = readdirSync(FIXTURES).filter((name) => /^(?:grey|signed|colour)-/.test(name))
const open = (file: Buffer) => openImage(file, 1e6)

test.each(scans)('%s gives back what was encoded', async (name) => {
  const file = parseFile(fixture(name), 1e6)
  const layout = layoutOf(file.data)
  const { values } = await storedValues(file, layout, layout.frames >> 1)
  const pattern = PATTERNS[name.split('-')[0]]
  const wanted = Array.from({ length: 16 * 12 }, (_, at) => pattern(at % 16, at >> 4)).flat()
  const gap = Math.max(...wanted.map((value, at) => Math.abs(value - values[at])))
  expect(gap).toBeLessThanOrEqual(/jpeg-(?:rgb|ycbcr)/.test(name) ? 3 : 0)
})

test.each(scans)('%s is refused when cut short', async (name) => {
  await expect(open(fixture(name).subarray(0, -40))).rejects.toThrow('cut short')
})

const DELIMITER_BYTES = 8
// libvips checks baseline JPEG between strips of rows, and these files are too small for that.
const singles = ['jpeg-lossless', 'jpeg-ls', 'jpeg-2000', 'rle']
test.each(singles)('%s is refused when its frame lacks a part', async (codec) => {
  const file = fixture(`colour-${codec}.dcm`)
  const [{ length }] = parseFile(file, 1e6).pixelData.fragments
  const end = file.length - DELIMITER_BYTES
  file.writeUInt32LE(length - 60, end - length - 4)
  const holed = Buffer.concat([file.subarray(0, end - 64), file.subarray(end - 4)])
  await expect(open(holed)).rejects.toThrow('damaged')
})

test.each([
  ['jpeg-ycbcr', 'ffc00011', 5],
  ['jpeg-lossless', 'ffc30011', 5],
  ['jpeg-ls', 'fff70011', 5],
  ['jpeg-2000', 'ff4fff51', 10],
])('%s cannot pass the pixel limit by a header of its own', async (codec, marker, offset) => {
  const file = fixture(`colour-${codec}.dcm`)
  file.writeUInt16BE(60_000, file.indexOf(marker, 0, 'hex') + offset)
  await expect(open(file)).rejects.toThrow('not of the size')
})

test('a compression that cannot be read is named', async () => {
  await expect(open(fixture('unsupported-jpeg-12.dcm'))).rejects.toThrow('12-bit lossy JPEG')
  const video = fixture('grey-htj2k.dcm')
  video.write('.4.102', video.indexOf('.4.201'))
  await expect(open(video)).rejects.toThrow('video')
})
