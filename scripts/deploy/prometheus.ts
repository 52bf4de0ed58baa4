// Points a real Prometheus at the real server under load, and asks it every query that the
// dashboard, the rules and the autoscaler hold. It needs prometheus and promtool.
import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import sharp from 'sharp'
import { shippedQueries } from '../monitoring/queries.js'
import { answers, check, freePort, ROOT, run, SCRATCH, start, startReplica } from './programs.js'

/** Past the minute for which the server gathers a group that is sent one response a request. */
const STEPS = 14
const STEP_MS = 5000
const QUEUE_LIMIT = 64
const ORGANS = ['spleen', 'liver', 'heart', 'left lung']

const [port, prometheusPort] = [await freePort(), await freePort()]
const SERVER = `http://127.0.0.1:${port}`
const PROMETHEUS = `http://127.0.0.1:${prometheusPort}`

function startPrometheus() {
  const target = { targets: [`127.0.0.1:${port}`], labels: { namespace: 'medjudge' } }
  const config = {
    global: { scrape_interval: '2s', evaluation_interval: '2s' },
    rule_files: [join(ROOT, 'monitoring/rules.yaml')],
    scrape_configs: [{ job_name: 'medjudge', static_configs: [target] }],
  }
  writeFileSync(join(SCRATCH, 'prometheus.yaml'), JSON.stringify(config))
  return start('prometheus', [
    `--config.file=${join(SCRATCH, 'prometheus.yaml')}`,
    `--storage.tsdb.path=${join(SCRATCH, 'data')}`,
    `--web.listen-address=127.0.0.1:${prometheusPort}`,
  ])
}

async function ask(path: string, parameters: Record<string, string> = {}) {
  const reply = await fetch(`${PROMETHEUS}/api/v1/${path}?${new URLSearchParams(parameters)}`)
  const { data, error } = await reply.json()
  if (error) throw new Error(`${parameters.query}: ${error}`)
  return data
}

async function numbers(query: string): Promise<number[]> {
  const { result } = await ask('query', { query })
  return result.map(({ value }: { value: string[] }) => Number(value[1])).filter(Number.isFinite)
}

async function score(body: object): Promise<void> {
  await (await fetch(`${SERVER}/score`, { method: 'POST', body: JSON.stringify(body) })).text()
}

/** A little of all that a training step brings, faults included. */
async function trainingStep(step: number): Promise<void> {
  const background = { r: step * 9, g: 90, b: 90 }
  const scan = await sharp({ create: { width: 256, height: 256, channels: 3, background } })
    .png()
    .toBuffer()
  const question = `Patient ${step}: which organ is enlarged?`
  const responses = ORGANS.map((organ) => `The ${organ}.`)
  const choice = { judge: 'choice', question, reference: 'B' }
  await Promise.all([
    score({ question, images: [scan.toString('base64')], responses }),
    score({ question, reference: 'The spleen', responses: [...responses, '<think>The'] }),
    score({ ...choice, responses: ['A', 'A'] }),
    ...['A', 'B', 'B', 'C'].map((letter) => score({ ...choice, responses: [letter] })),
    score({ question, images: [btoa('not an image')], responses: ['The liver.'] }),
    score({ judge: 'misspelt', responses }),
  ])
  if (step === 3) {
    await score({ question: question.repeat(200), reference: 'The spleen', responses: ['Spleen'] })
  }
}

/** Two requests that fit the queue only one at a time. */
async function overflow(): Promise<void> {
  const responses = Array.from({ length: QUEUE_LIMIT / 2 + 1 }, (_, index) => `${index} cm`)
  const body = { question: 'How long is the spleen?', reference: '12 cm', responses }
  await Promise.all([score(body), score(body)])
}

/** Linux lists a process's children, and the server's only child is its model worker. */
function killWorker(serverPid: number): void {
  const children = readFileSync(`/proc/${serverPid}/task/${serverPid}/children`, 'utf8')
  const [worker] = children.match(/\d+/) ?? []
  if (!worker) throw new Error('the server has no worker process')
  process.kill(Number(worker), 'SIGKILL')
}

run('promtool', ['check', 'config', 'monitoring/prometheus.yaml'])
run('promtool', ['test', 'rules', 'monitoring/rules.test.yaml'])
check(true, `${run('promtool', ['--version']).split(' (')[0]}: the rules pass their tests`)

const flags = ['--max-queued-responses', `${QUEUE_LIMIT}`, '--shutdown-delay-seconds', '0']
const server = await startReplica(port, flags)
const prometheus = startPrometheus()
await prometheus.until('Prometheus', () => answers(`${PROMETHEUS}/-/ready`))
await prometheus.until('a scrape', async () => (await numbers('up == 1')).length)
for (let step = 0; step < STEPS; step++) {
  await Promise.all([trainingStep(step), sleep(STEP_MS)])
  if (step === 5) await overflow()
  if (step === 7) killWorker(server.pid)
}
await sleep(STEP_MS)

for (const [source, queries] of Object.entries(shippedQueries())) {
  const empty: string[] = []
  for (const query of queries) if ((await numbers(query)).length === 0) empty.push(query)
  const finding = `${queries.length - empty.length} of ${queries.length} queries return numbers`
  check(empty.length === 0, [`${source}: ${finding}`, ...empty].join('\n     '))
}
const CAUSED = {
  'a killed worker is counted': 'medjudge_inference_worker_restarts_total > 0',
  'a cut question is counted': 'medjudge_truncated_responses_total > 0',
  'groups sent one response a request are found': 'medjudge_groups_total{sent="apart"} > 0',
  'the provider is named': 'medjudge_model_info{judge="baseline", provider="cpu"}',
  'one refusal fires MedjudgeQueueFull':
    'ALERTS{alertname="MedjudgeQueueFull", alertstate="firing"}',
}
for (const [finding, query] of Object.entries(CAUSED)) check((await numbers(query)).length, finding)
const { alerts } = await ask('alerts')
const raised = alerts.map(({ labels }: { labels: { alertname: string } }) => labels.alertname)
check(raised.length === 1, `no other alert is pending: ${raised.join(', ')}`)
console.log(`     the replica exposes ${await numbers('scrape_samples_scraped')} series`)

// Node's standard metrics have lint of their own.
const exposed = (await (await fetch(`${SERVER}/metrics`)).text()).split('\n')
const ours = exposed.filter((line) => /^(# \w+ )?medjudge_/.test(line))
run('promtool', ['check', 'metrics'], `${ours.join('\n')}\n`)
check(true, "promtool finds nothing wrong with the metrics' names and types")
await Promise.all([prometheus.stop(), server.stop()])
