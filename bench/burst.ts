// A rollout's worth of one-response requests at once, sent as OpenRLHF sends them. It fails unless
// every one gets its own reward. Run `npm run bench:burst -- --help`.
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { request } from 'node:http'
import { createInterface } from 'node:readline'
import { text } from 'node:stream/consumers'
import { setTimeout as sleep } from 'node:timers/promises'
import { fileURLToPath } from 'node:url'
import { Command } from 'commander'
import sharp from 'sharp'
import { MedjudgeClient, rewardsOf } from '../src/client/index.js'

const TRIES = 5
const RETRY_WAIT_MS = 1000
const TRY_TIMEOUT_MS = 180_000
const QUESTION = 'Which organ is abnormal in this image?'
const IMAGE_PLACE = '<|vision_start|><|image_pad|><|vision_end|>'
const PROMPT = `<|im_start|>user\n${IMAGE_PLACE}${QUESTION}<|im_end|>\n<|im_start|>assistant\n`
const ORGANS = ['liver', 'spleen', 'heart', 'lung', 'kidney', 'pancreas', 'brain', 'colon']
const RESPONSES = ORGANS.map((organ) => `<think>One outline is irregular.</think>The ${organ}.`)

const flags = new Command('burst')
  .option('--groups <n>', 'images, each with 8 responses', Number, 256)
  .option('--side <pixels>', 'the width and height of an image', Number, 512)
  .option('--judge <name>', 'the judge to ask', 'baseline')
  .option('--no-reference', 'leave the reference out, so that the image decides')
  .option('--url <url>', 'a server with no API key and no other callers (default: start one)')
  .parse()
  .opts<{ groups: number; side: number; judge: string; reference: boolean; url?: string }>()

interface Group {
  fields: { images: string[]; reference?: string }
  /** The end of each of its bodies, shared so that the sender holds an image once. */
  tail: Buffer
}

/** Noise, because it differs for each group and compresses no better than a scan. */
async function makeGroup(index: number): Promise<Group> {
  const pixels = Buffer.alloc(flags.side ** 2)
  let state = index + 1
  for (let at = 0; at < pixels.length; at++) {
    state = (Math.imul(state, 1_664_525) + 1_013_904_223) >>> 0
    pixels[at] = state >>> 24
  }
  const raw = { width: flags.side, height: flags.side, channels: 1 } as const
  const images = [(await sharp(pixels, { raw }).jpeg().toBuffer()).toString('base64')]
  const fields = { images, reference: flags.reference ? ORGANS[index % ORGANS.length] : undefined }
  return { fields, tail: Buffer.from(`,"labels":[${JSON.stringify(JSON.stringify(fields))}]}`) }
}

async function startServer(): Promise<{ url: string; stop?: () => void }> {
  const main = fileURLToPath(new URL('../dist/cli/main.js', import.meta.url))
  const judges = flags.judge === 'baseline' ? [] : ['--judges', '{baseline: false}']
  const child = spawn(process.execPath, [main, 'serve', '--port', '0', ...judges], {
    stdio: ['ignore', 'inherit', 'pipe'],
  })
  const log: string[] = []
  const url = await new Promise<string>((resolve, reject) => {
    child.once('close', () => reject(new Error(`the server stopped:\n${log.join('\n')}`)))
    createInterface(child.stderr).on('line', (line) => {
      log.push(line)
      if (line.includes('"msg":"ready"')) resolve(JSON.parse(line).url)
    })
  })
  return { url, stop: () => child.kill() }
}

async function postOnNewConnection(url: string, parts: Buffer[]): Promise<number> {
  const length = parts.reduce((sum, part) => sum + part.length, 0)
  const outgoing = request(url, {
    method: 'POST',
    agent: false,
    headers: { 'content-type': 'application/json', 'content-length': length },
    signal: AbortSignal.timeout(TRY_TIMEOUT_MS),
  })
  for (const part of parts) outgoing.write(part)
  // An upload may also break after its reply has come.
  outgoing.on('error', () => {})
  const [reply] = await once(outgoing.end(), 'response')
  const body = JSON.parse(await text(reply))
  if (reply.statusCode !== 200) throw new Error(`${reply.statusCode} ${body.error.code}`)
  return body.rewards[0]
}

async function rewardFor(url: string, group: Group, response: string, faults: Map<string, number>) {
  const query = [`${PROMPT}${response}<|im_end|>`]
  const head = Buffer.from(JSON.stringify({ query, prompts: [PROMPT] }).slice(0, -1))
  for (let tries = 0; tries < TRIES; tries++) {
    try {
      return await postOnNewConnection(`${url}/openrlhf/${flags.judge}`, [head, group.tail])
    } catch (error) {
      const { code, message } = error as NodeJS.ErrnoException
      faults.set(code ?? message, (faults.get(code ?? message) ?? 0) + 1)
      await sleep(RETRY_WAIT_MS)
    }
  }
  return undefined
}

async function metric(url: string, name: string): Promise<number> {
  const lines = (await (await fetch(`${url}/metrics`)).text()).split('\n')
  const samples = lines.filter((line) => line.split(/[ {]/)[0] === name)
  return samples.reduce((sum, line) => sum + Number(line.split(' ').at(-1)), 0)
}

/** Watches the server as Prometheus would, until `done` settles. */
async function watch(url: string, done: Promise<unknown>) {
  const peak = { residentBytes: 0, queuedBytes: 0 }
  do {
    const resident = await metric(url, 'process_resident_memory_bytes')
    peak.residentBytes = Math.max(peak.residentBytes, resident)
    peak.queuedBytes = Math.max(peak.queuedBytes, await metric(url, 'medjudge_queued_bytes'))
  } while (await Promise.race([done.then(() => false), sleep(1000, true)]))
  return peak
}

/** A reward that reached the wrong request would differ from what /score says of its own. */
async function countMisplaced(url: string, groups: Group[], rewards: (number | undefined)[][]) {
  const client = new MedjudgeClient({ url })
  let misplaced = 0
  for (const [index, { fields }] of groups.entries()) {
    const body = { ...fields, question: QUESTION, judge: flags.judge, responses: RESPONSES }
    const expected = rewardsOf(await client.score(body))
    const got = rewards[index] ?? []
    misplaced += got.filter((reward, at) => reward !== undefined && reward !== expected[at]).length
  }
  return misplaced
}

const groups: Group[] = []
for (let index = 0; index < flags.groups; index++) groups.push(await makeGroup(index))
const { url, stop } = flags.url ? { url: flags.url, stop: undefined } : await startServer()
try {
  const idleBytes = await metric(url, 'process_resident_memory_bytes')
  const encodedBefore = await metric(url, 'medjudge_images_encoded_total')
  const cpuBefore = await metric(url, 'process_cpu_seconds_total')
  const faults = new Map<string, number>()
  const start = performance.now()
  const burst = Promise.all(
    groups.map((group) =>
      Promise.all(RESPONSES.map((each) => rewardFor(url, group, each, faults))),
    ),
  ).then((rewards) => ({ rewards, seconds: (performance.now() - start) / 1000 }))
  const [{ rewards, seconds }, peak] = await Promise.all([burst, watch(url, burst)])

  const encoded = (await metric(url, 'medjudge_images_encoded_total')) - encodedBefore
  const cpuSeconds = (await metric(url, 'process_cpu_seconds_total')) - cpuBefore
  const lost = rewards.flat().filter((reward) => reward === undefined).length
  const misplaced = await countMisplaced(url, groups, rewards)
  const sentBytes = RESPONSES.length * groups.reduce((sum, { tail }) => sum + tail.length, 0)
  const megabytes = (bytes: number) => Math.round(bytes / 1e6)
  console.table({
    requests: rewards.flat().length,
    lost,
    'with the wrong reward': misplaced,
    'failed tries': [...faults].map(([fault, count]) => `${count} x ${fault}`).join(', ') || 0,
    seconds: Number(seconds.toFixed(1)),
    'CPU seconds of the HTTP process': Number(cpuSeconds.toFixed(1)),
    'encodings for each image': encoded / groups.length,
    'MB sent in the first tries': megabytes(sentBytes),
    'MB queued, at most': megabytes(peak.queuedBytes),
    "MB added to the HTTP process's memory, at most": megabytes(peak.residentBytes - idleBytes),
  })
  if (lost + misplaced > 0) process.exitCode = 1
} finally {
  stop?.()
}
