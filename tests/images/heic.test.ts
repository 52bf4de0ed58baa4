import { expect, test } from 'vitest'
import { openImage } from '../../src/images/open.js'
import { fixture } from './pictures.js'

const open = (file: Buffer, maxPixels = 1e6) => openImage(file, maxPixels)

test.each([...[1, 2, 6, 7].map((turn) => `orientation-${turn}`), '10-bit', 'burst'])(
  'fault 20: the HEIC %s comes out upright, in its colours',
  async (name) => {
    const { width, height, render, warnings } = await open(fixture(`${name}.heic`))
    expect([width, height]).toEqual([96, 64])
    const pixels = await render(width, height)
    const gap = (x, y, colour) =>
      Math.max(...colour.map((value, at) => Math.abs(value - pixels[(y * width + x) * 3 + at])))
    expect(gap(24, 8, [200, 60, 40])).toBeLessThan(12)
    expect(gap(8, 24, [30, 90, 160])).toBeLessThan(12)
    expect(warnings.map(({ code }) => code)).toEqual(name === 'burst' ? ['frames_ignored'] : [])
  },
)

test('fault 20: what a HEIC hides stays hidden', async () => {
  const { render } = await open(fixture('transparent.heic'))
  expect(new Set(await render(8, 8))).toEqual(new Set([255]))
})

test('a HEIC that is cut short or too large is refused', async () => {
  const file = fixture('orientation-1.heic')
  for (const end of [60, -110, -10]) {
    await expect(open(file.subarray(0, end))).rejects.toThrow('cut short')
  }
  await expect(open(file, 6000)).rejects.toThrow('max_image_pixels')
})
