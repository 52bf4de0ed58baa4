import { readdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { afterEach, expect, test, vi } from 'vitest'
import { sha256 } from '../../src/core/hash.js'
import { createLogger } from '../../src/core/logger.js'
import { checkStamps, ModelFiles } from '../../src/inference/model-files.js'
import { classifierFiles } from '../support/classifier.js'
import { tempFolder } from '../support/files.js'
import { mockServer } from '../support/mock-server.js'

const COMMIT = 'c'.repeat(40)
const logger = createLogger('silent')
const contents = classifierFiles({ graph: 'onnx/model.onnx', external: 'model.onnx_data' })
afterEach(() => vi.unstubAllEnvs())

async function opened(model: string, configDir = tempFolder()) {
  const files = await ModelFiles.open(model, { configDir, logger })
  await files.graph('onnx/model.onnx')
  return files
}

async function mockHub() {
  const state = { status: 200, damaged: false }
  const siblings = Object.entries(contents).map(([rfilename, bytes]) => ({
    rfilename,
    lfs: { sha256: sha256(bytes) },
  }))
  const { url, paths } = await mockServer(({ url = '', headers }, reply) => {
    reply.statusCode = headers.authorization === 'Bearer mock' ? state.status : 401
    if (url.startsWith('/api/models/org/judge/revision/main')) {
      return reply.end(JSON.stringify({ sha: COMMIT, siblings }))
    }
    reply.end(state.damaged ? 'other' : contents[url.replace(`/org/judge/resolve/${COMMIT}/`, '')])
  })
  const cache = tempFolder()
  const variables = {
    HF_ENDPOINT: url,
    HF_HOME: cache,
    HF_HUB_CACHE: cache,
    HF_TOKEN: 'mock',
    HF_HUB_OFFLINE: '',
  }
  for (const [name, value] of Object.entries(variables)) vi.stubEnv(name, value)
  return { state, paths, cache }
}

test('a hub model is downloaded once, with its weights, and then outlives the hub', async () => {
  const { state, paths } = await mockHub()
  const { fingerprint } = await opened('.', tempFolder(contents))
  expect((await opened('org/judge')).fingerprint).toBe(fingerprint)
  await opened('org/judge')
  expect(paths.filter((path) => path.includes('/resolve/'))).toHaveLength(2)

  state.status = 503
  expect((await opened('org/judge')).fingerprint).toBe(fingerprint)
  await expect(opened('org/other')).rejects.toThrow('the hub cannot be reached')
  vi.stubEnv('HF_HUB_OFFLINE', '1')
  const asked = paths.length
  expect((await opened('org/judge')).fingerprint).toBe(fingerprint)
  expect(paths).toHaveLength(asked)
})

test('a damaged download is not kept, and a refusal says what to check', async () => {
  const { state, cache } = await mockHub()
  state.damaged = true
  await expect(opened('org/judge')).rejects.toThrow('not the file that the hub lists')
  expect(readdirSync(join(cache, 'models--org--judge', 'snapshots', COMMIT, 'onnx'))).toEqual([])
  state.status = 404
  await expect(opened('org/judge')).rejects.toThrow(/404.*HF_TOKEN/)
})

test('other external weights are another model, which a new worker notices too', async () => {
  const folder = tempFolder(contents)
  const before = await opened('.', folder)
  checkStamps(before.stamps)
  writeFileSync(join(folder, 'onnx', 'model.onnx_data'), 'retrained')
  expect((await opened('.', folder)).fingerprint).not.toBe(before.fingerprint)
  expect(() => checkStamps(before.stamps)).toThrow('model.onnx_data has changed')
})

test("a graph cannot name weights outside the model's folder", async () => {
  const { 'onnx/model.onnx': graph } = classifierFiles({
    graph: 'onnx/model.onnx',
    external: '../../x',
  })
  await expect(opened('.', tempFolder({ 'onnx/model.onnx': graph }))).rejects.toThrow(
    'lies outside',
  )
})
