import { afterAll, expect, test } from 'vitest'
import { createLogger } from '../../src/core/logger.js'
import { createRegistry } from '../../src/core/metrics.js'
import { startOnDevice } from '../../src/inference/device.js'
import { Embeddings } from '../../src/inference/embeddings.js'
import { BUNDLE_WORKER } from '../../src/inference/jobs.js'
import { poolMetrics } from '../../src/inference/pool-metrics.js'
import { picture } from '../images/pictures.js'
import { bundle } from './baseline.js'

const registry = createRegistry()
const settings = {
  // Without CUDA graphs no machine can use CUDA, so these tests mean the same on one with a GPU.
  model: {
    ...bundle,
    manifest: { ...bundle.manifest, graphs: { cpu: bundle.manifest.graphs.cpu } },
  },
  entry: BUNDLE_WORKER,
  stallSeconds: 30,
  workers: 1,
  threads: 1,
  automatic: false,
  logger: createLogger('silent'),
  metrics: poolMetrics(registry, 'test'),
}
const pool = await startOnDevice({ ...settings, device: 'auto' })
afterAll(() => pool.close())

const { signal } = new AbortController()
const total = async (name) =>
  (await registry.getSingleMetric(`medjudge_${name}_total`).get()).values[0].value

test('auto falls back to the CPU, and cuda says why it cannot', async () => {
  expect(pool.settings.provider).toBe('cpu')
  await expect(startOnDevice({ ...settings, device: 'cuda' })).rejects.toThrow(
    /CUDA is not usable.*no graphs for cuda/,
  )
})

test('an image is encoded once, even when its first caller leaves', async () => {
  const embeddings = new Embeddings(pool, { maxPixels: 1e6, cacheBytes: 1e6 })
  const images = [{ hash: 'a', bytes: Buffer.from(await picture(1), 'base64'), field: 'images[0]' }]
  const first = new AbortController()
  const leaving = embeddings.of(images, first.signal)
  const staying = embeddings.of(images, signal)
  first.abort(new Error('gone'))
  await expect(leaving).rejects.toThrow('gone')
  expect(await staying).toEqual(await embeddings.of(images, signal))
  expect(await total('images_encoded')).toBe(1)
})

test('a shared bad image is named as each request holds it', async () => {
  const embeddings = new Embeddings(pool, { maxPixels: 1e6, cacheBytes: 1e6 })
  const fields = ['images[0]', 'images[3]']
  const errors = fields.map((field) =>
    embeddings.of([{ hash: 'b', bytes: Buffer.from('no'), field }], signal).catch((error) => error),
  )
  expect((await Promise.all(errors)).map((error) => error.field)).toEqual(fields)
})
