// Fault 19: requests of ever-new lengths and image sizes, while memory is watched. Needs Linux.
// Run `npm run bench:memory -- --help`.
import { check } from '../../scripts/deploy/programs.js'
import { noise } from '../../tests/support/bad-input.js'
import { command, post, type ServerFlags, serve } from './server.js'

const flags = command('memory')
  .option('--requests <n>', 'how many to send; one in 50 has an image', Number, 10_000)
  .parse()
  .opts<ServerFlags & { requests: number }>()

const PARTS = 10
const MOST_GROWTH = 1.1
const TEXT = 'The trachea is central, and a nodule of 8 mm lies in the left lower lobe. '.repeat(9)

const server = await serve(flags, { workers: 1, threads: 1, image_cache_bytes: 0 })
const rows: { requests: number; http: number; worker: number }[] = []
let failed = 0
for (let sent = 1; sent <= flags.requests; sent++) {
  const image =
    sent % 50 ? undefined : noise(sent, 32 + ((sent * 7) % 997), 32 + ((sent * 3) % 991))
  const { status } = await post(server.url, {
    reference: TEXT.slice(0, 8 + (sent % 41)),
    images: image && [(await image.jpeg().toBuffer()).toString('base64')],
    responses: [`${sent} ${TEXT.slice(0, ((sent * 131) % TEXT.length) >> (sent % 4))}`],
  })
  if (status !== 200) failed++
  if (sent % Math.ceil(flags.requests / PARTS) > 0) continue
  const [http = 0, worker = 0] = server.processes().map(({ mib }) => mib)
  rows.push({ requests: sent, http, worker })
}
const replaced = await server.metric('inference_worker_restarts_total')
await server.stop()

console.log('Resident MiB:')
console.table(rows)
check(failed + replaced === 0, `${failed} requests failed, and ${replaced} workers were replaced`)
for (const name of ['http', 'worker'] as const) {
  const peak = (some: typeof rows) => Math.max(...some.map((row) => row[name]))
  const [early, late] = [peak(rows.slice(0, PARTS / 2)), peak(rows.slice(PARTS / 2))]
  check(late < early * MOST_GROWTH, `${name}: at most ${early} MiB in the first half, then ${late}`)
}
