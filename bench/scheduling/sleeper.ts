// A stand-in model whose runs block the worker, as onnxruntime's do, but use no CPU.
import { host } from '../../src/inference/host.js'

export interface SleeperContract {
  settings: null
  job: { kind: 'read'; runsMs: number[] }
  results: { read: { busyMs: number } }
}

const never = new Int32Array(new SharedArrayBuffer(4))

function run(ms: number): number {
  const start = performance.now()
  Atomics.wait(never, 0, 0, ms)
  return performance.now() - start
}

host<SleeperContract>(async () => async ({ runsMs }, { step }) => {
  const took: number[] = []
  for (const ms of runsMs) took.push(await step('inference', () => run(ms)))
  return { busyMs: took.reduce((sum, ms) => sum + ms) }
})
