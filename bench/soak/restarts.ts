// Faults 17 and 18: SIGTERM during inference, again and again; a deadline that ends during
// inference; and a start on one CPU. Needs Linux. Run `npm run bench:restarts -- --help`.
import { setTimeout as sleep } from 'node:timers/promises'
import { check, run } from '../../scripts/deploy/programs.js'
import { command, post, type ServerFlags, serve } from './server.js'

const flags = command('restarts')
  .option('--times <n>', 'how many servers to start and stop', Number, 50)
  .parse()
  .opts<ServerFlags & { times: number }>()

const ONE_WORKER = { workers: 1, threads: 1 }
const slowCase = (count: number) => ({
  reference: 'liver',
  responses: Array.from({ length: count }, (_, at) => `Nodule ${at} is in the liver. `.repeat(20)),
})

const tally = { interrupted: 0, finished: 0, cleanExits: 0 }
for (let turn = 0; turn < flags.times; turn++) {
  const server = await serve(flags, ONE_WORKER)
  let isAnswered = false
  const reply = post(server.url, slowCase(16)).finally(() => (isAnswered = true))
  while (!isAnswered && (await server.metric('queued_responses')) === 0) await sleep(2)
  if (!isAnswered) tally.interrupted++
  if ((await server.stop()) === 0) tally.cleanExits++
  const { results = [] } = (await reply).body
  if (results.filter((result: object) => 'reward' in result).length === 16) tally.finished++
}
const of = `of ${flags.times}`
check(tally.interrupted > 0, `${tally.interrupted} ${of} SIGTERMs came while responses were queued`)
check(tally.finished === flags.times, `${tally.finished} ${of} requests got all their scores`)
check(tally.cleanExits === flags.times, `${tally.cleanExits} ${of} servers exited with 0`)

const hurried = await serve(flags, { ...ONE_WORKER, deadline_seconds: 2 })
const late = JSON.stringify((await post(hurried.url, slowCase(4096))).body)
const next = await post(hurried.url, { reference: 'liver', responses: ['liver'] })
const replaced = await hurried.metric('inference_worker_restarts_total')
check(
  late.includes('deadline_exceeded') && next.status === 200 && replaced === 0,
  'after a deadline in mid-inference, the same worker serves on',
)
await hurried.stop()

const firstCpu = /: (\d+)/.exec(run('taskset', ['-cp', `${process.pid}`]))?.[1] ?? '0'
const pinned = await serve(flags, {}, ['taskset', '-c', firstCpu])
const judges = await (await fetch(`${pinned.url}/judges`)).text()
check(judges.includes('"workers":1,"threads":1'), 'on one CPU it runs one worker of one thread')
check(!/affinity/i.test(pinned.log().join()), 'and logs no affinity error')
await pinned.stop()
