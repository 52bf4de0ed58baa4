import { join } from 'node:path'
import { expect, test, vi } from 'vitest'
import { ClassifierGraph } from '../../../src/inference/classifier/graph.js'
import { Graph } from '../../../src/inference/graph.js'
import { Steps } from '../../../src/inference/steps.js'
import { classifierFiles, id, ONE_LABEL } from '../../support/classifier.js'
import { tempFolder } from '../../support/files.js'
import { TYPE } from '../../support/onnx.js'

const LIMITS = { tokens: 64, paddingShare: 0.5 }
const labels = { LABEL_0: { ...ONE_LABEL.LABEL_0, '[PAD]': 100 } }
const encoding = (text: string) => ({ ids: text.split(' ').map(id), types: [] })
const probes = ['left', 'left lung liver'].map(encoding)

function open(fixture = {}, labelCount = 1) {
  const graph = join(tempFolder(classifierFiles({ labels, ...fixture })), 'model.onnx')
  return ClassifierGraph.open({ graph, padId: 0, labelCount }, { provider: 'cpu', threads: 1 })
}

test("fault 7: the GPU's batches give each input its logits alone, and a NaN fails alone", async () => {
  const graph = await open()
  await graph.tryBatches(LIMITS, probes)
  const sizes: number[] = []
  const batcher = {
    limits: graph.limits,
    run(inputs) {
      sizes.push(inputs.length)
      return graph.run(inputs)
    },
  }
  const steps = new Steps(() => {})
  const infer = (text: string) => {
    const [input, owner] = [
      encoding(text),
      { lane: '', signal: new AbortController().signal, times: {} },
    ]
    return steps.take(owner, { stage: 'inference', batcher, input, length: input.ids.length })
  }
  expect(await Promise.all(['left left', 'liver', 'left lung poison'].map(infer))).toEqual([
    [6],
    [-3],
    [-5],
  ])
  expect(sizes).toEqual([3])
  expect(await Promise.allSettled(['left', 'glitch'].map(infer))).toMatchObject([
    { value: [3] },
    { status: 'rejected' },
  ])
})

test('a graph that padding would move is never batched', async () => {
  const graph = await open({ ignoresMask: true })
  await graph.tryBatches(LIMITS, probes)
  expect(graph.limits).toBeUndefined()
})

test.each([
  [false, 1],
  [true, 0],
])(
  'if padding moves a graph (%s), it gets %i sessions for idle cores',
  async (ignoresMask, count) => {
    const graph = await open({ ignoresMask })
    const widen = vi.spyOn(Graph.prototype, 'widen')
    await graph.tryIdleCores(probes)
    expect(widen).toHaveBeenCalledTimes(count)
    widen.mockRestore()
  },
)

test('int32 inputs and float16 logits', async () => {
  const graph = await open({ ids: TYPE.int32, logits: TYPE.float16 })
  expect(await graph.run(['left poison', 'left', 'lung'].map(encoding))).toEqual([[-5], [3], [0]])
})

test('logits that are not one for each label are refused', async () => {
  await expect((await open({}, 3)).run(probes)).rejects.toThrow("config.json's 3 labels")
})
