// The limit: onnxruntime alone, with no HTTP, decoding or tokenizing.
import { type ChildProcess, fork } from 'node:child_process'
import type { Tensor } from 'onnxruntime-node'

export interface Run {
  graph: string
  /** Those that the graph does not take are left out. */
  inputs: Record<string, { type: Tensor.Type; data: Tensor.DataType; dims: number[] }>
}

export interface Order {
  runs: Run[]
  threads: number
}

export interface Ran {
  ms: number
  /** The first number of the first output. */
  first: number
}

/** `seconds` takes the work as shared out perfectly, which no server can better. */
export async function runBare(runs: Run[], processes: number, threads: number) {
  const children = Array.from({ length: processes }, (_, own) => {
    const child = fork(new URL('bare-main.ts', import.meta.url), {
      serialization: 'advanced',
      env: { ...process.env, ORT_DISABLE_TELEMETRY: '1' },
    })
    child.send({ runs: runs.filter((_, at) => at % processes === own), threads } satisfies Order)
    return child
  })
  await Promise.all(children.map(nextMessage))
  for (const child of children) child.send('go')
  const shares = (await Promise.all(children.map(nextMessage))) as Ran[][]
  const each = runs.map((_, at) => shares[at % processes]?.[Math.floor(at / processes)] as Ran)
  return { each, seconds: each.reduce((sum, { ms }) => sum + ms, 0) / processes / 1000 }
}

function nextMessage(child: ChildProcess): Promise<unknown> {
  return new Promise((resolve, reject) => {
    child.once('message', resolve)
    child.once('disconnect', () => reject(new Error('a bare onnxruntime process ended')))
  })
}
