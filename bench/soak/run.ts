// Steady good requests while faults arrive in turn, all under a memory cap. It fails unless no
// answer is lost, wrong or duplicated. Needs Linux. Run `npm run bench:soak -- --help`.
import { setTimeout as sleep } from 'node:timers/promises'
import { check } from '../../scripts/deploy/programs.js'
import { faultsFor, SETTINGS } from './faults.js'
import { Ledger } from './ledger.js'
import { command, type ServerFlags, serve } from './server.js'

const flags = command('soak')
  .option('--minutes <n>', 'how long to go on', Number, 10)
  .option('--rate <n>', 'good requests a second, beside those of bursts', Number, 2)
  .option('--fault-seconds <n>', 'the time from one fault to the next', Number, 5)
  .parse()
  .opts<ServerFlags & { minutes: number; rate: number; faultSeconds: number }>()

const server = await serve(flags, SETTINGS)
const ledger = await Ledger.open(server.url)
const endsAt = performance.now() + flags.minutes * 60_000

/** Starts `act` on schedule, whether or not the last has ended. */
async function every(ms: number, act: (turn: number) => unknown): Promise<void> {
  const acts = []
  for (let due = performance.now(); due < endsAt; due += ms) {
    await sleep(due - performance.now())
    acts.push(act(acts.length))
  }
  await Promise.all(acts)
}

const faults = Object.entries(faultsFor(server, ledger)).map(([name, inflict]) => ({
  name,
  inflict,
  missed: 0,
  seconds: [] as number[],
}))
const residentMib: number[] = []

await Promise.all([
  every(1000 / flags.rate, () => ledger.send()),
  every(5000, () => residentMib.push(server.processes()[0]?.mib ?? 0)),
  every(flags.faultSeconds * 1000, async (turn) => {
    const fault = faults[turn % faults.length] as (typeof faults)[number]
    const start = performance.now()
    if (!(await fault.inflict().catch(console.error))) fault.missed++
    fault.seconds.push((performance.now() - start) / 1000)
  }),
])

const queuedBytes = await server.metric('queued_bytes')
const replaced = await server.metric('inference_worker_restarts_total')
const exit = await server.stop()
ledger.checkLog(server.log())

console.table(
  Object.fromEntries(
    faults.map(({ name, missed, seconds }) => [
      name,
      { times: seconds.length, missed, 'slowest s': Number(Math.max(0, ...seconds).toFixed(2)) },
    ]),
  ),
)
const { requests, responses, refusals, lost, wrong, duplicated } = ledger.tally
const half = residentMib.length >> 1
console.table({
  requests,
  responses,
  'distinct rewards': ledger.distinctRewards,
  '503s, each retried': refusals,
  'workers replaced': replaced,
  'most MiB of the HTTP process, first half': Math.max(...residentMib.slice(0, half)),
  'most MiB of the HTTP process, second half': Math.max(...residentMib.slice(half)),
})
check(lost + wrong + duplicated === 0, `${lost} lost, ${wrong} wrong, ${duplicated} duplicated`)
check(
  faults.every(({ missed }) => missed === 0),
  'every fault was met as documented',
)
check(queuedBytes === 0, `${queuedBytes} bytes are left in the queue`)
check(exit === 0, `the server exits with ${exit}`)
