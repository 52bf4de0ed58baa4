// What the queue and the workers cost, apart from any model: real processes, with a stand-in
// model that sleeps 0.5 ms a token. Usage: npm run bench:scheduling -- [SECONDS]
import { setTimeout as sleep } from 'node:timers/promises'
import { createLogger } from '../../src/core/logger.js'
import { createRegistry } from '../../src/core/metrics.js'
import { Pool } from '../../src/inference/pool.js'
import { poolMetrics } from '../../src/inference/pool-metrics.js'
import type { SleeperContract } from './sleeper.js'

const [WORKERS, CLIENTS] = [2, 64]
const [WINDOW, CONTEXT, SHORT, LONG] = [256, 40, 20, 2000]
const [MS_A_TOKEN, CHARS_A_TOKEN] = [0.5, 4]
const durationMs = 1000 * Number(process.argv[2] ?? 60)

const pool = await Pool.start<SleeperContract>({
  entry: new URL('./sleeper.js', import.meta.url),
  model: null,
  provider: 'cpu',
  workers: WORKERS,
  threads: 1,
  stallSeconds: 60,
  logger: createLogger('silent'),
  metrics: poolMetrics(createRegistry(), 'sleeper'),
})

async function read(tokens: number) {
  const runMs = (CONTEXT + Math.min(tokens, WINDOW)) * MS_A_TOKEN
  const job = { kind: 'read' as const, runsMs: Array(Math.ceil(tokens / WINDOW)).fill(runMs) }
  const start = performance.now()
  const { signal } = new AbortController()
  const result = await pool.run(job, { signal, size: tokens * CHARS_A_TOKEN })
  return { ...result, latencyMs: performance.now() - start }
}

/** Each client sends its next request when the last is answered, until the time is up. */
async function clients(count: number, ms: number, tokens: () => number, pause = () => 0) {
  const end = performance.now() + ms
  const all: Awaited<ReturnType<typeof read>>[] = []
  const client = async () => {
    while (performance.now() < end) {
      all.push(await read(tokens()))
      const pauseMs = pause()
      if (pauseMs > 0) await sleep(pauseMs)
    }
  }
  await Promise.all(Array.from({ length: count }, client))
  const busyMs = all.reduce((sum, each) => sum + each.busyMs, 0)
  return { all, busyShare: busyMs / (WORKERS * (performance.now() - end + ms)) }
}

function quantile(values: number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.ceil(share * values.length) - 1] ?? Number.NaN
}

/** Evenly spread over [0, 1), and the same in every run. */
function spread(): () => number {
  let drawn = 0
  return () => (++drawn * Math.SQRT2) % 1
}

const alone = await clients(1, durationMs / 8, () => SHORT)
const crowd = await clients(CLIENTS, durationMs / 4, () => SHORT)
const [length, pause] = [spread(), spread()]
const [mixed, short] = await Promise.all([
  clients(CLIENTS, durationMs, () => Math.round(SHORT + (LONG - SHORT) * length())),
  clients(
    1,
    durationMs,
    () => SHORT,
    () => 200 * pause(),
  ),
])
await pool.close()

const longestMs = (CONTEXT + WINDOW) * MS_A_TOKEN
const latencies = short.all.map(({ latencyMs }) => latencyMs)
const overheads = alone.all.map(({ latencyMs, busyMs }) => latencyMs - busyMs)
const rows = [
  ['one client: median ms beyond the run', quantile(overheads, 0.5), overheads.length],
  ['64 clients, short answers: share of time that workers run', crowd.busyShare, crowd.all.length],
  [
    `short request beside ${mixed.all.length} long: p99, in longest runs`,
    quantile(latencies, 0.99) / longestMs,
    latencies.length,
  ],
] as const
for (const [measure, value, count] of rows)
  console.log(`${measure}: ${value.toFixed(2)} (n=${count})`)
