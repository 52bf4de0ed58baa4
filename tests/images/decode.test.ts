import sharp from 'sharp'
import { describe, expect, test } from 'vitest'
import { decodeImage } from '../../src/images/decode.js'
import { draw, fixture, SIDE } from './pictures.js'

const decode = async (file, maxPixels = 1e6) => decodeImage(await file, { size: SIDE, maxPixels })
const meanGap = (a, b) => a.reduce((sum, value, at) => sum + Math.abs(value - b[at]), 0) / a.length
const letterL = (x, y) => (x < 16 || (y >= 48 && x < 40) ? [200, 60, 40] : [30, 90, 160])
const upright = await decode(draw(letterL).png().toBuffer())

test.each(['jpeg', 'webp', 'tiff'] as const)('%s reads like PNG', async (format) => {
  expect(meanGap(await decode(draw(letterL).toFormat(format).toBuffer()), upright)).toBeLessThan(5)
})

const last = SIDE - 1
test.each([
  [1, (x, y) => [x, y]],
  [2, (x, y) => [last - x, y]],
  [3, (x, y) => [last - x, last - y]],
  [4, (x, y) => [x, last - y]],
  [5, (x, y) => [y, x]],
  [6, (x, y) => [last - y, x]],
  [7, (x, y) => [last - y, last - x]],
  [8, (x, y) => [y, last - x]],
])('fault 20: EXIF orientation %i comes out upright', async (orientation, shownAt) => {
  const stored = draw((x, y) => letterL(...shownAt(x, y))).withMetadata({ orientation })
  expect(meanGap(await decode(stored.jpeg({ quality: 95 }).toBuffer()), upright)).toBeLessThan(5)
})

test('CMYK keeps its colours', async () => {
  const inks = draw(letterL).toColourspace('cmyk').jpeg({ quality: 95 }).toBuffer()
  expect((await sharp(await inks).metadata()).space).toBe('cmyk')
  expect(meanGap(await decode(inks), upright)).toBeLessThan(15)
})

test.each([
  ['RGBA', () => draw((x, y) => [...letterL(x, y), 0]).png()],
  ['grey and alpha', () => draw((x) => [x * 4, 0]).png()],
  ['a palette', () => draw((x, y) => [...letterL(x, y), 0]).png({ palette: true })],
  ['16 bits', () => draw((x) => [x, x, x, 0], { deep: true }).png()],
])('fault 20: what %s hides stays hidden', async (_, hidden) => {
  expect(new Set(await decode(hidden().toBuffer()))).toEqual(new Set([255]))
})

test('fault 20: the colour that tRNS hides stays hidden', async () => {
  const png = await draw((x) => (x < 32 ? [9, 8, 7] : [255, 255, 255]))
    .png()
    .toBuffer()
  const chunk = Buffer.from('0000000674524e53000900080007f3c1a1fb', 'hex')
  const afterHeader = 33
  const file = Buffer.concat([png.subarray(0, afterHeader), chunk, png.subarray(afterHeader)])
  expect(new Set(await decode(png))).toContain(9)
  expect(new Set(await decode(file))).toEqual(new Set([255]))
})

test('fault 22: fine lines shrink as they do in Pillow, without aliasing', async () => {
  const side = 2048
  const lines = new Uint8Array(side * side).map((_, at) => {
    const [x, y] = [at % side, Math.floor(at / side)]
    return (y < side / 2 ? x % 3 === 0 : (x + y) % 16 < 2) ? 255 : 0
  })
  const image = sharp(lines, { raw: { width: side, height: side, channels: 1 } })
  const file = await image.clone().png().toBuffer()
  const pillow = await sharp(fixture('fine-lines-pillow.png'))
    .toColourspace('srgb')
    .raw()
    .toBuffer()
  const gap = meanGap(await decodeImage(file, { size: 224, maxPixels: 1e7 }), pillow)
  expect(gap).toBeLessThan(1)
  const aliased = await image.resize(224, 224, { kernel: 'nearest' }).raw().toBuffer()
  expect(meanGap(aliased, pillow)).toBeGreaterThan(20)
})

describe.each(['png', 'tiff'] as const)('16-bit %s', (format) => {
  test.each([
    [0, 65535],
    [0, 4095],
    [30000, 31000],
  ])('fault 21: keeps the contrast of %i to %i', async (low, high) => {
    const deep = draw((x) => [low + ((high - low) * x) / last], { deep: true })
    const file = await deep.toFormat(format, { compression: 'lzw' }).toBuffer()
    expect((await sharp(file).metadata()).depth).toBe('ushort')
    const shallow = draw((x) => [Math.round((255 * x) / last)]).png()
    const pixels = await decode(file)
    expect(pixels).toHaveLength(SIDE * SIDE * 3)
    expect(meanGap(pixels, await decode(shallow.toBuffer()))).toBeLessThan(1)
  })
})

test.each(['jpeg', 'png', 'webp', 'tiff'] as const)('half a %s is refused', async (format) => {
  const file = await draw(letterL).toFormat(format).toBuffer()
  await expect(decode(file.subarray(0, file.length * 0.6))).rejects.toMatchObject({
    code: 'unreadable_image',
  })
})

test('a file of another kind is refused', async () => {
  const svg = Buffer.from('<svg xmlns="http://www.w3.org/2000/svg" width="8" height="8"/>')
  await expect(decode(svg)).rejects.toThrow('not a JPEG, PNG, WebP, TIFF, DICOM or HEIC')
})

test('later pages are not dropped in silence', async () => {
  const pages = await Promise.all([letterL, () => [0, 0, 0]].map((p) => draw(p).png().toBuffer()))
  const file = sharp(pages, { join: { animated: true } }).tiff()
  await expect(decode(file.toBuffer())).rejects.toThrow('holds 2 pages')
})

test('an image past the pixel limit is refused', async () => {
  await expect(decode(draw(letterL).png().toBuffer(), 4000)).rejects.toMatchObject({
    code: 'limit_exceeded',
  })
})
