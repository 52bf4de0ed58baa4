// Restarts two replicas in turn behind haproxy, under load and with no retry anywhere. Then shows
// that a replica which joins late gets its share of kept-alive callers. Each has a control.
import { once } from 'node:events'
import { writeFileSync } from 'node:fs'
import { Agent, request } from 'node:http'
import { join } from 'node:path'
import { text } from 'node:stream/consumers'
import { setTimeout as sleep } from 'node:timers/promises'
import {
  answers,
  check,
  freePort,
  run,
  SCRATCH,
  type Started,
  start,
  startReplica,
} from './programs.js'

/** As in k8s/base/config.yaml, which the replicas read. */
const DELAY_SECONDS = 10
/** Two checks a second apart, and some room. */
const PROXY_NOTICES_MS = 3000
const EXACT_ONLY = ['--judges', '{baseline: false}']
const NO_DELAY = ['--shutdown-delay-seconds', '0']

const [first, second] = [await freePort(), await freePort()]
/** `http` balances requests, like an ingress. `tcp` balances connections, like a Service. */
const fronts = { http: await freePort(), tcp: await freePort() }

function startProxy() {
  const sections = Object.entries(fronts).map(
    ([mode, port]) => `listen ${mode}
  mode ${mode}
  bind 127.0.0.1:${port}
  balance roundrobin
  option httpchk GET /health/ready
  default-server check inter 1s fall 2 rise 1
  server first 127.0.0.1:${first}
  server second 127.0.0.1:${second}`,
  )
  const defaults = `defaults
  retries 0
  no option redispatch
  timeout connect 5s
  timeout check 5s
  timeout client 120s
  timeout server 120s`
  const config = join(SCRATCH, 'haproxy.cfg')
  writeFileSync(config, `${[defaults, ...sections].join('\n')}\n`)
  return start('haproxy', ['-db', '-f', config])
}

type Body = { responses: string[] }

let serial = 0
/** Never the same twice, so that the cache answers none. */
const modelCase = (count: number) => ({
  question: `Case ${serial++}: which organ is enlarged?`,
  reference: 'The spleen',
  responses: Array.from({ length: count }, (_, index) => `The spleen, by ${index + 1} cm.`),
})
const choiceCase = () => ({ judge: 'choice', reference: 'B', responses: ['B'] })

/** Whether every response got a reward. */
async function score(port: number, body: Body, agent?: Agent) {
  try {
    const sending = request(`http://127.0.0.1:${port}/score`, { method: 'POST', agent })
    const [reply] = await once(sending.end(JSON.stringify(body)), 'response')
    const { results } = JSON.parse(await text(reply))
    return body.responses.every((_, index) => typeof results[index].reward === 'number')
  } catch {
    return false
  }
}

/** Callers that each keep one connection alive. The function that it returns stops them. */
function startLoad(callers: { port: number; body: () => Body; ms: number }[]) {
  const tally = { sent: 0, lost: 0 }
  let isStopped = false
  const loops = callers.map(async ({ port, body, ms }) => {
    const agent = new Agent({ keepAlive: true, maxSockets: 1 })
    while (!isStopped) {
      tally.sent++
      if (!(await score(port, body(), agent))) tally.lost++
      await sleep(ms)
    }
    agent.destroy()
  })
  return async () => {
    isStopped = true
    await Promise.all(loops)
    return tally
  }
}

/** The control has no delay, and no model, which would only make it slower. */
async function restartInTurn({ isControl }: { isControl: boolean }) {
  const flags = isControl ? [...EXACT_ONLY, ...NO_DELAY] : []
  const replicas = new Map<number, Started>()
  for (const port of [first, second]) replicas.set(port, await startReplica(port, flags))
  const proxy = startProxy()
  await proxy.until('the proxy', () => answers(`http://127.0.0.1:${fronts.http}/health/ready`))
  const stopLoad = startLoad(
    Object.values(fronts).flatMap((port) => [
      { port, body: isControl ? choiceCase : () => modelCase(1), ms: 500 },
      ...Array(4).fill({ port, body: choiceCase, ms: 100 }),
    ]),
  )
  for (const [port, replica] of [...replicas]) {
    await sleep(PROXY_NOTICES_MS)
    const signalledAt = performance.now()
    const exited = replica.stop()
    const elapsed = () => (performance.now() - signalledAt) / 1000
    if (!isControl) {
      while (await answers(`http://127.0.0.1:${port}/health/ready`));
      check(elapsed() < 1, `readiness fails ${elapsed().toFixed(2)} s after SIGTERM`)
      // As from a node that learns late: enough work to outlast the delay.
      await sleep((DELAY_SECONDS - 0.5 - elapsed()) * 1000)
      const isScored = await score(port, modelCase(48))
      check(isScored, `work sent as the delay ends is answered at ${elapsed().toFixed(1)} s`)
      check((await exited) === 0, 'the replica exits with 0')
    }
    await exited
    replicas.set(port, await startReplica(port, flags))
  }
  await sleep(PROXY_NOTICES_MS)
  const tally = await stopLoad()
  await Promise.all([proxy, ...replicas.values()].map((program) => program.stop()))
  return tally
}

async function scoredBy(port: number): Promise<number> {
  const metrics = await (await fetch(`http://127.0.0.1:${port}/metrics`)).text()
  return Number(/responses_total\{judge="choice",outcome="scored"\} (\d+)/.exec(metrics)?.[1] ?? 0)
}

/** The share of requests that a late replica gets, once every connection has passed `ageSeconds`. */
async function joinLate(ageSeconds: number) {
  const flags = [...EXACT_ONLY, ...NO_DELAY, '--max-connection-seconds', `${ageSeconds}`]
  const old = await startReplica(first, flags)
  const proxy = startProxy()
  await sleep(PROXY_NOTICES_MS)
  const stopLoad = startLoad(Array(16).fill({ port: fronts.tcp, body: choiceCase, ms: 200 }))
  const late = await startReplica(second, flags)
  await sleep(PROXY_NOTICES_MS + 2000)
  const [oldBefore, lateBefore] = [await scoredBy(first), await scoredBy(second)]
  await sleep(4000)
  const { lost } = await stopLoad()
  const [byOld, byLate] = [
    (await scoredBy(first)) - oldBefore,
    (await scoredBy(second)) - lateBefore,
  ]
  await Promise.all([proxy, old, late].map((program) => program.stop()))
  const finding = `a late replica gets ${byLate} of ${byOld + byLate} requests, and ${lost} are lost`
  return { share: byLate / (byOld + byLate), lost, finding }
}

console.log(run('haproxy', ['-v']).split(' - ')[0])
const drained = await restartInTurn({ isControl: false })
check(drained.lost === 0, `restarts lose ${drained.lost} of ${drained.sent} requests`)
const abrupt = await restartInTurn({ isControl: true })
check(abrupt.lost > 0, `control, with no delay: restarts lose ${abrupt.lost} of ${abrupt.sent}`)

const recycled = await joinLate(2)
check(recycled.share > 0.3 && recycled.lost === 0, `with connections of 2 s: ${recycled.finding}`)
const pinned = await joinLate(0)
check(pinned.share === 0, `control, with no age limit: ${pinned.finding}`)
