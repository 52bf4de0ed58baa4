import { fileURLToPath } from 'node:url'
import { InferenceSession } from 'onnxruntime-node'
import { expect, test, vi } from 'vitest'
import { BATCH_LIMITS } from '../../src/inference/batch.js'
import { openBundle } from '../../src/inference/bundle.js'
import { fitContext, layOut } from '../../src/inference/layout.js'
import { Sessions } from '../../src/inference/sessions.js'
import { Steps } from '../../src/inference/steps.js'

// CUDA's graphs and CUDA's policy, on the provider that every machine has.
vi.mock('../../src/inference/onnx.js', async (original) => {
  const { openSession } = await original<typeof import('../../src/inference/onnx.js')>()
  return { openSession: (path: string) => openSession(path, { provider: 'cpu', threads: 1 }) }
})

async function open(version: number, provider: 'cpu' | 'cuda') {
  const bundle = await openBundle(
    fileURLToPath(new URL(`fixtures/bundle-${version}`, import.meta.url)),
  )
  return { ...bundle.manifest, sessions: await Sessions.open({ bundle, provider, threads: 1 }) }
}

test('fault 2: only a CUDA graph that takes `padding` is batched', async () => {
  const opened = await Promise.all([open(1, 'cuda'), open(2, 'cpu'), open(2, 'cuda')])
  expect(opened.map(({ sessions }) => sessions.limits)).toEqual([
    undefined,
    undefined,
    BATCH_LIMITS.cuda,
  ])
})

test('fault 19: inputs of new lengths open no new session', async () => {
  const create = vi.spyOn(InferenceSession, 'create')
  const { sessions, text } = await open(2, 'cpu')
  for (const length of [1, 7, 60, 190]) {
    await sessions.score(layOut(fitContext([5], [6], text), Array(length).fill(7)), undefined)
  }
  expect(create).toHaveBeenCalledTimes(2)
})

test('fault 1: a score in a padded batch is the score alone', async () => {
  const { sessions, text, image } = await open(2, 'cuda')
  const ids = (length: number) => Array.from({ length }, (_, at) => 5 + ((at * 7 + length) % 20))
  const inputs = [3, 90, 5, 100, 4, 80].map((length, at) => ({
    sequence: layOut(fitContext(ids(6), ids(at), text), ids(length)),
    image:
      at % 3
        ? new Float32Array(image.embedding_width).map((_, place) => Math.sin(at + place))
        : undefined,
  }))
  const alone = []
  for (const input of inputs) alone.push(await sessions.score(input.sequence, input.image))

  const run = vi.spyOn(sessions, 'run')
  const steps = new Steps(() => {})
  const together = await Promise.all(
    inputs.map((input) =>
      steps.take(
        { lane: '', signal: new AbortController().signal, times: {} },
        { stage: 'inference', batcher: sessions, input, length: input.sequence.tokens.length },
      ),
    ),
  )
  expect(run).toHaveBeenCalledTimes(2)
  const numbers = ({ heads, asides }) => [...Object.values<number>(heads), ...asides]
  expect(together.map(numbers)).toEqual(
    alone.map((each) => numbers(each).map((value) => expect.closeTo(value, 5))),
  )
})
