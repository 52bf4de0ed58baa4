// The second half of image.ts, in a network namespace that has only loopback. It starts the
// image's own entry point as a pod would: as its user, as process 1, and with a read-only root.
import { readFileSync } from 'node:fs'
import { setTimeout as sleep } from 'node:timers/promises'
import sharp from 'sharp'
import { answers, check, run, start } from './programs.js'

const SERVER = 'http://127.0.0.1:8080'
const CONFINE = `root=$1 user=$2; shift 2
mount --bind "$root" "$root" && mount -o remount,bind,ro "$root" &&
mount -t tmpfs tmpfs "$root/tmp" && mount -t proc proc "$root/proc" &&
mount --rbind /dev "$root/dev" &&
exec setpriv --no-new-privs chroot --userspec "$user" "$root" "$@"`

const [root = '', json = ''] = process.argv.slice(2)
const { User, Env, WorkingDir, Entrypoint, Cmd } = JSON.parse(json)

function startContainer(command: string[]) {
  // The second is what a Service named medjudge puts in the pods beside it.
  const variables = [...Env, 'MEDJUDGE_HOST=127.0.0.1', 'MEDJUDGE_PORT=tcp://10.96.0.7:8080']
  const inside = ['env', '-i', `--chdir=${WorkingDir}`, ...variables, ...command]
  const namespaces = ['--mount', '--pid', '--fork', '--kill-child']
  return start('unshare', [...namespaces, 'sh', '-c', CONFINE, 'sh', root, User, ...inside])
}
const healthcheck = () => startContainer(['node', '/app/dist/cli/healthcheck.js']).exited

run('ip', ['link', 'set', 'lo', 'up'])
check(Env.includes('MEDJUDGE_HOST=0.0.0.0'), 'it is set to listen on every address')
check((await healthcheck()) === 1, 'its health check fails while nothing serves')

const container = startContainer([...Entrypoint, ...Cmd, '--workers', '2'])
await container.until('readiness', () => answers(`${SERVER}/health/ready`))
check((await healthcheck()) === 0, 'it becomes ready with no network, and its health check passes')

const proc = (pid: number, file: string) => readFileSync(`/proc/${pid}/${file}`, 'utf8')
const family = (pid: number): number[] => [
  pid,
  ...(proc(pid, `task/${pid}/children`).match(/\d+/g) ?? []).map(Number).flatMap(family),
]
const [, init = Number.NaN] = family(container.pid)
const uid = /Uid:\s+(\d+)/.exec(proc(init, 'status'))?.[1]
check(Number(uid) > 0, `it runs as user ${uid}`)
check(/ \/ ro,/.test(proc(init, 'mountinfo')), 'its root is read-only')
for (const path of ['/', '/docs', '/openapi.yaml', '/calculators', '/metrics']) {
  check(await answers(SERVER + path), `it serves ${path}`)
}

async function rewards(body: object): Promise<number[]> {
  const reply = await fetch(`${SERVER}/score`, { method: 'POST', body: JSON.stringify(body) })
  return (await reply.json()).results.map(({ reward }: { reward: number }) => reward)
}
const question = 'Which organ is enlarged?'
const [right = 0, wrong = 1] = await rewards({
  question,
  reference: 'The spleen',
  responses: ['The spleen.', 'The liver.'],
})
check(right > wrong, `its model scores right ${right.toFixed(2)} and wrong ${wrong.toFixed(2)}`)
const grey = { width: 64, height: 64, channels: 3, background: 'grey' } as const
const images = [(await sharp({ create: grey }).png().toBuffer()).toString('base64')]
const [seen] = await rewards({ question, images, responses: ['The spleen.'] })
check(Number.isFinite(seen), 'it reads an image')
const peaks = family(init).map((pid) => Number(/VmHWM:\s+(\d+)/.exec(proc(pid, 'status'))?.[1]))
const mebibytes = Math.round(peaks.reduce((sum, peak) => sum + peak) / 1024)
console.log(`     with two workers, its processes' peak memory sums to ${mebibytes} MiB`)

const responses = Array.from({ length: 48 }, (_, index) => `The spleen, by ${index} cm.`)
const inFlight = rewards({ question, reference: 'The spleen', responses })
const queued = /queued_responses\{judge="baseline"\} [1-9]/
while (!queued.test(await (await fetch(`${SERVER}/metrics`)).text())) await sleep(10)
process.kill(init, 'SIGTERM')
check(
  (await inFlight).every(Number.isFinite),
  'after SIGTERM to process 1, work in flight finishes',
)
check((await container.exited) === 0, 'it exits with 0')
