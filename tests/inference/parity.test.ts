import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { decodeImage } from '../../src/images/decode.js'
import { fitContext, layOut } from '../../src/inference/layout.js'
import { Sessions } from '../../src/inference/sessions.js'
import { Tokenizer } from '../../src/inference/tokenizer.js'
import { bundle } from './baseline.js'

// The export wrote these from PyTorch, Pillow and the Python tokenizer.
const probes = JSON.parse(readFileSync(join(bundle.folder, 'probes.json'), 'utf8'))
const { text: shape, image, graphs } = bundle.manifest
const tokenizer = await Tokenizer.load(bundle)
const pixels = await decodeImage(readFileSync(join(bundle.folder, 'probe.png')), {
  size: image.size,
  maxPixels: 1e6,
})
const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length

test.each(probes.cases.map((probe, at) => [at, probe]))(
  'probe %i is tokenised as in training',
  (_, { question, response, reference, tokens, segments }) => {
    const context = fitContext(
      tokenizer.last(question, shape.max_tokens),
      tokenizer.first(reference, shape.max_tokens),
      shape,
    )
    expect(layOut(context, tokenizer.first(response, shape.window))).toEqual({ tokens, segments })
  },
)

test('pixels are prepared as in training', () => {
  const onGrid = (_, at) => {
    const place = Math.floor(at / 3)
    return [place % image.size, Math.floor(place / image.size)].every(
      (n) => !(n % probes.grid_step),
    )
  }
  const gaps = [...pixels]
    .filter(onGrid)
    .map((value, at) => Math.abs(value - probes.pixel_grid[at]))
  expect(gaps).toHaveLength(probes.pixel_grid.length)
  expect(mean(gaps)).toBeLessThan(1)
})

// The CUDA graph holds only standard float operators, so a CPU can check its numbers.
test.each([
  ['cpu', 0.03],
  ['cuda', 0.015],
])('the %s graph scores as PyTorch does', async (provider, tolerance) => {
  const manifest = { ...bundle.manifest, graphs: { cpu: graphs[provider] } }
  const sessions = await Sessions.open({
    bundle: { ...bundle, manifest },
    provider: 'cpu',
    threads: 1,
  })
  const embedding = await sessions.embed(pixels)
  const gaps = []
  for (const probe of probes.cases) {
    for (const [expected, seen] of [[probe.heads], [probe.heads_with_image, embedding]]) {
      const { heads } = await sessions.score(probe, seen)
      gaps.push(...Object.keys(expected).map((head) => Math.abs(heads[head] - expected[head])))
    }
  }
  expect(mean(gaps)).toBeLessThan(tolerance)
})

test('no text spells a control token', () => {
  const tokens = tokenizer.first('[SEP] [CLS][PAD] [MASK] ［ＳＥＰ］ [S\u200bEP]', 100)
  expect(Math.min(...tokens)).toBeGreaterThan(4)
})
