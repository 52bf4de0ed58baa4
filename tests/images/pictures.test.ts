import { setImmediate } from 'node:timers/promises'
import sharp from 'sharp'
import { afterAll, expect, it } from 'vitest'
import { sha256 } from '../../src/core/hash.js'
import { Pictures } from '../../src/images/pictures.js'
import { upstreamApp } from '../support/chat-server.js'

const pictures = new Pictures({ maxSide: 64, maxPixels: 100_000 })
afterAll(() => pictures.close())

const blank = (width: number, height: number, background: string) =>
  sharp({ create: { width, height, channels: 4, background } })

async function seen(bytes: Buffer) {
  const [url = ''] = await pictures.of([{ bytes, hash: sha256(bytes), field: 'images[3]' }])
  const jpeg = sharp(Buffer.from(url.split(',')[1] ?? '', 'base64'))
  const { width, height, exif } = await jpeg.metadata()
  const grey = await jpeg.greyscale().raw().toBuffer()
  return { width, height, exif, at: (x: number, y: number) => grey[y * width + x] }
}

it.each([
  [1, 48, 32, [4, 4]],
  [2, 48, 32, [43, 4]],
  [3, 48, 32, [43, 27]],
  [4, 48, 32, [4, 27]],
  [5, 32, 48, [4, 4]],
  [6, 32, 48, [27, 4]],
  [7, 32, 48, [27, 43]],
  [8, 32, 48, [4, 43]],
])(
  'fault 20: turns orientation %i upright, and drops the metadata',
  async (turn, width, height, [x, y]) => {
    const marker = { input: await blank(10, 10, 'white').png().toBuffer(), left: 0, top: 0 }
    const marked = blank(48, 32, 'black').composite([marker]).withMetadata({ orientation: turn })
    const picture = await seen(await marked.jpeg().toBuffer())
    expect(picture).toMatchObject({ width, height, exif: undefined })
    expect(picture.at(x, y)).toBeGreaterThan(230)
  },
)

it('fault 20: hides what is transparent, and shrinks in proportion', async () => {
  const picture = await seen(await blank(256, 128, '#00000000').png().toBuffer())
  expect([picture.width, picture.height, picture.at(9, 9)]).toEqual([64, 32, 255])
})

it('fault 21: keeps the contrast of 12-bit data', async () => {
  const ramp = Uint16Array.from({ length: 64 * 8 }, (_, at) => (at % 64) * 65)
  const scan = sharp(ramp, { raw: { width: 64, height: 8, channels: 1 } }).toColourspace('grey16')
  const { at } = await seen(await scan.png().toBuffer())
  expect(at(63, 4) - at(0, 4)).toBeGreaterThan(240)
})

it('names the image that it cannot take', async () => {
  await expect(seen(Buffer.from('<svg/>'))).rejects.toMatchObject({
    code: 'unreadable_image',
    field: 'images[3]',
  })
  await expect(seen(await blank(400, 400, 'red').png().toBuffer())).rejects.toMatchObject({
    code: 'limit_exceeded',
  })
})

it('tries an image again, alone, when the decoder ends under it', async () => {
  await seen(await blank(7, 7, 'red').png().toBuffer())
  const file = await blank(9, 9, 'red').png().toBuffer()
  const { pid } = pictures
  process.kill(pid, 'SIGSTOP')
  const waiting = seen(file)
  await setImmediate()
  process.kill(pid, 'SIGKILL')
  expect((await waiting).width).toBe(9)
})

it("encodes a group's images once, and sends them in order", async () => {
  const app = await upstreamApp(undefined, { max_image_side: 64 })
  const files = await Promise.all([20, 30].map((side) => blank(side, side, 'red').png().toBuffer()))
  const images = files.map((file) => file.toString('base64'))
  await Promise.all(['a', 'b', 'c'].map((response) => app.score(response, { images })))
  const sent = app.requests[2].images.map(async (image) => (await sharp(image).metadata()).width)
  expect(await Promise.all(sent)).toEqual([20, 30])
  expect((await app.get('/metrics')).text).toContain('images_encoded_total{judge="big"} 2')
})
