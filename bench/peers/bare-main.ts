// A process that does nothing but run onnxruntime, with its default options, over ready tensors.
import { once } from 'node:events'
import { InferenceSession, Tensor } from 'onnxruntime-node'
import type { Order, Ran } from './bare.js'

const [{ runs, threads }] = (await once(process, 'message')) as [Order]
const sessions = new Map<string, InferenceSession>()
const ready = []
for (const { graph, inputs } of runs) {
  const known = sessions.get(graph)
  const session = known ?? (await InferenceSession.create(graph, { intraOpNumThreads: threads }))
  sessions.set(graph, session)
  const given = Object.entries(inputs).filter(([name]) => session.inputNames.includes(name))
  const feeds = Object.fromEntries(
    given.map(([name, { type, data, dims }]) => [name, new Tensor(type, data, dims)]),
  )
  if (!known) await session.run(feeds)
  ready.push({ session, feeds })
}

process.send?.('ready')
await once(process, 'message')
const ran: Ran[] = []
for (const { session, feeds } of ready) {
  const start = performance.now()
  const [output] = Object.values(await session.run(feeds))
  ran.push({ ms: performance.now() - start, first: Number(output?.data[0]) })
}
process.send?.(ran, () => process.exit())
