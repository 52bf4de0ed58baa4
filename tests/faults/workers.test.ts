import { readFileSync } from 'node:fs'
import { fileURLToPath } from 'node:url'
import { afterAll, expect, it } from 'vitest'
import { testApp } from '../support/app.js'
import { cutImages, hugeClaims } from '../support/bad-input.js'

const bundle = fileURLToPath(new URL('../inference/fixtures/bundle-2', import.meta.url))
const app = await testApp({
  settings: {
    judges: { baseline: { bundle } },
    workers: 4,
    threads: 1,
    device: 'cpu',
    cache_bytes: 0,
    worker_stall_seconds: 100,
  },
})
afterAll(() => app.close())

const score = (fields: object) =>
  app.post('/score', { reference: 'left lung', responses: ['The left lung.'], ...fields })
const restarts = async () =>
  /worker_restarts_total\S* (\d+)/.exec((await app.get('/metrics')).text)?.[1] ?? '0'

it('fault 16: four workers start together, and agree', async () => {
  const responses = Array.from({ length: 32 }, (_, at) => `${at} nodules`)
  const forward = (await score({ responses })).body.results
  const backward = (await score({ responses: responses.toReversed() })).body.results
  expect(forward).toHaveLength(32)
  expect(backward.toReversed()).toEqual(forward)
  expect((await app.get('/metrics')).text).toContain('inference_workers{judge="baseline"} 4\n')
})

it('fault 16: one copy of onnxruntime-node is installed', () => {
  const lock = JSON.parse(readFileSync(new URL('../../package-lock.json', import.meta.url), 'utf8'))
  const copies = Object.keys(lock.packages).filter((path) => path.endsWith('/onnxruntime-node'))
  expect(copies).toEqual(['node_modules/onnxruntime-node'])
})

it.each([
  ['claims huge dimensions', hugeClaims, 413, 'max_image_pixels'],
  ['is cut off', cutImages, 422, 'images[0]'],
])('an image that %s is refused, and costs no worker', async (_, files, expected, cause) => {
  for (const file of await files()) {
    const { status, body } = await score({ images: [file.toString('base64')] })
    expect([status, body.error.message]).toEqual([expected, expect.stringContaining(cause)])
  }
  expect(await restarts()).toBe('0')
})

it.each([
  ['a term with an endless gap', `left${' '.repeat(900_000)}lower lobe`, 'LLL or '.repeat(1000)],
  ['many quantities', '7 mg; '.repeat(150_000), '2 g; '.repeat(400)],
])('fault 11: a reference of %s stalls no worker', async (_, reference, response) => {
  const { body } = await score({ reference, responses: [response] })
  expect(body.results).toMatchObject([{ reward: expect.any(Number) }])
  expect(await restarts()).toBe('0')
})
