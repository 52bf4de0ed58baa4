import sharp from 'sharp'
import { expect, onTestFinished, test } from 'vitest'
import { MedjudgeClient } from '../../src/client/index.js'
import { ImageFiles } from '../../src/eval/image-files.js'
import { pictureForModel } from '../../src/eval/pictures.js'
import { testServer } from '../support/app.js'
import { startChatServer } from '../support/chat-server.js'
import { tempFolder } from '../support/files.js'
import { dicom } from './dicom/write.js'
import { draw, FIXTURES, fixture, PATIENT } from './pictures.js'

const tagged = (format) =>
  draw((x, y) => [x, y, 0])
    .withExif({ IFD0: { ImageDescription: PATIENT } })
    .toFormat(format)
    .toBuffer()
const FILES = [
  dicom([0, 1, 5]),
  fixture('orientation-6.heic'),
  await tagged('jpeg'),
  await tagged('png'),
]

async function expectBare(picture: Buffer) {
  expect(picture.includes(PATIENT)).toBe(false)
  const { format, exif, xmp, iptc, icc, comments } = await sharp(picture).metadata()
  expect(['jpeg', 'png']).toContain(format)
  expect([exif, xmp, iptc, icc, comments].filter(Boolean)).toEqual([])
}

test('every route takes clinical files, and an upstream judge gets only their pixels', async () => {
  const upstream = await startChatServer()
  onTestFinished(() => upstream.close())
  const big = { kind: 'upstream', url: upstream.url, model: 'judge' }
  const settings = { judges: { big }, default_judge: 'big', image_roots: [FIXTURES] }
  const { url, post } = await testServer({ settings })
  for (const file of FILES) expect(file.includes(PATIENT)).toBe(true)
  const question = 'Which lung?'
  await new MedjudgeClient({ url }).score({ question, images: FILES, responses: ['left'] })
  const misnamed = `data:image/png;base64,${FILES[0].toString('base64')}`
  const label = { question, images: [misnamed, 'orientation-6.heic'] }
  const bodies = {
    '/score/batch': { items: [{ ...label, responses: ['a'] }] },
    '/compare': { ...label, response_a: 'b', response_b: 'c' },
    '/openrlhf': { query: ['Which lung? d'], prompts: [question], labels: [JSON.stringify(label)] },
    '/slime': { prompt: question, response: 'e', label },
    '/verify': {
      label,
      responses_create_params: { input: question },
      response: { output: [message('f')] },
    },
    '/classify': { messages: chat(label.images, 'g') },
  }
  for (const [path, body] of Object.entries(bodies)) {
    const before = upstream.requests.length
    const { status, text } = await post(path, body)
    expect([path, status, text.includes('"error"')], text).toEqual([path, 200, false])
    expect(upstream.requests[before].images).toHaveLength(2)
  }
  expect(upstream.requests[0].images).toHaveLength(FILES.length)
  for (const { images, body } of upstream.requests) {
    expect(JSON.stringify(body)).not.toContain(PATIENT)
    for (const picture of images) await expectBare(picture)
  }
})

test('a model under evaluation gets only pixels too', async () => {
  const files = new ImageFiles(tempFolder())
  for (const file of FILES) {
    const url = await pictureForModel(files.locate(file, []))
    await expectBare(Buffer.from(url.split(',')[1], 'base64'))
  }
})

function message(text: string) {
  return { type: 'message', role: 'assistant', content: [{ type: 'output_text', text }] }
}

function chat(images: string[], answer: string) {
  const parts = images.map((url) => ({ type: 'image_url', image_url: { url } }))
  return [
    { role: 'user', content: [...parts, { type: 'text', text: 'Which lung?' }] },
    { role: 'assistant', content: answer },
  ]
}
