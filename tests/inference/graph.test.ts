import { InferenceSession } from 'onnxruntime-node'
import { expect, test, vi } from 'vitest'
import { fitContext, layOut } from '../../src/inference/layout.js'
import { Sessions } from '../../src/inference/sessions.js'
import { bundle } from './baseline.js'

test("borrowed cores change no bit of the baseline's results", async () => {
  const create = vi.spyOn(InferenceSession, 'create')
  let idle = false
  const station = {
    provider: 'cpu' as const,
    threads: 1,
    loneThreads: 2,
    othersAreIdle: () => idle,
  }
  const sessions = await Sessions.open({ bundle, ...station })
  expect(create.mock.calls.map(([, options]) => options.intraOpNumThreads)).toEqual([1, 2, 1, 2])
  const opened = await Promise.all(create.mock.results.map(({ value }) => value))
  const runs = opened.map((session) => vi.spyOn(session, 'run'))

  const { text, image } = bundle.manifest
  const ids = (length: number) => Array.from({ length }, (_, at) => 100 + ((at * 37) % 900))
  async function results() {
    const pixels = new Uint8Array(3 * image.size ** 2).map((_, at) => (at * at) % 251)
    const embedding = await sessions.embed(pixels)
    const scores = []
    for (const length of [1, 40, 150]) {
      scores.push(
        await sessions.score(layOut(fitContext(ids(6), ids(2), text), ids(length)), embedding),
      )
    }
    return { embedding, scores }
  }
  const busy = await results()
  expect(runs.map(({ mock }) => mock.calls.length)).toEqual([3, 0, 1, 0])
  idle = true
  expect(await results()).toEqual(busy)
  expect(runs.map(({ mock }) => mock.calls.length)).toEqual([3, 3, 1, 1])
})
