// The servers under test: how each starts, is asked, and answers.
import { cpSync, openSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { z } from 'zod'
import { answers, freePort, ROOT, SCRATCH, start } from '../../scripts/deploy/programs.js'
import { wire } from './client.js'
import { treeOf } from './processes.js'
import type { Task } from './rows.js'
import type { Installed } from './setup.js'
import type { CrossEncoder } from './tensors.js'

export const BASELINE = join(ROOT, 'models/baseline')

export interface Process {
  pid: number
  port: number
  /** The peers poll while idle, so a server is frozen except in its turn. */
  awake<Value>(work: () => Promise<Value>): Promise<Value>
  stop(): Promise<void>
}

export interface Server extends Process {
  name: string
  request(task: Task): Buffer
  /** A reward for each response; from a cross-encoder, the logit of its worst window. */
  read(reply: string): number[]
}

const scored = z.object({
  results: z.array(
    z.object({ reward: z.number(), logits: z.record(z.string(), z.number()).optional() }),
  ),
})
const reranked = z.object({ results: z.array(z.object({ relevance_score: z.number() })) })

const scoring: Pick<Server, 'request' | 'read'> = {
  request: ({ image, ...texts }) =>
    wire('/score', { ...texts, images: image && [image.toString('base64')] }),
  read: (reply) =>
    scored
      .parse(JSON.parse(reply))
      .results.flatMap(({ reward, logits }) => (logits ? Object.values(logits) : reward)),
}

/** The built server, with its default settings but for those given. */
export async function medjudge(settings: object = {}): Promise<Server> {
  const flags = Object.entries(settings).flatMap(([name, value]) => [
    `--${name.replaceAll('_', '-')}`,
    typeof value === 'string' ? value : JSON.stringify(value),
  ])
  const command = [process.execPath, 'dist/cli/main.js', 'serve', '--device', 'cpu', ...flags]
  return {
    ...(await launch([...command, '--port'], '/health/ready')),
    ...scoring,
    name: 'medjudge',
  }
}

export async function emptyRoute(): Promise<Server> {
  const command = [process.execPath, '--import', 'tsx', 'bench/peers/empty-route.ts']
  return { ...(await launch(command, '/health')), ...scoring, name: 'empty route' }
}

export async function litServe(installed: Installed, workers: number): Promise<Server> {
  const command = [installed.python, 'bench/peers/litserve_peer.py', BASELINE]
  const started = await launch([...command, '--workers', `${workers}`, '--port'], '/health')
  return { ...started, ...scoring, name: 'LitServe' }
}

export async function infinity(
  installed: Installed,
  model: CrossEncoder,
  batchSize: number,
): Promise<Server> {
  // It writes an optimised graph beside the model.
  const copy = join(SCRATCH, `cross-encoder-${batchSize}`)
  cpSync(installed.crossEncoder, copy, { recursive: true })
  const command = [
    ...[installed.infinity, 'v2', '--model-id', copy, '--engine', 'optimum', '--device', 'cpu'],
    ...['--no-bettertransformer', '--no-model-warmup', '--batch-size', `${batchSize}`],
    ...['--log-level', 'warning', '--host', '127.0.0.1', '--port'],
  ]
  const offline = { DO_NOT_TRACK: '1', HF_HUB_OFFLINE: '1', INFINITY_HOME: SCRATCH }
  return {
    ...(await launch(command, '/health', offline)),
    name: `Infinity, batches of ${batchSize}`,
    // It would cut a long answer, so it is handed the windows that medjudge reads.
    request(task) {
      const windows = model.windowsOf(task).map(({ texts }) => texts)
      const documents = windows.map(({ response }) => response)
      return wire('/rerank', { query: windows[0]?.question, documents, raw_scores: true })
    },
    read: (reply) => [
      Math.min(...reranked.parse(JSON.parse(reply)).results.map((one) => one.relevance_score)),
    ],
  }
}

/** The port is the command's last argument. */
async function launch(command: string[], health: string, env: object = {}): Promise<Process> {
  const port = await freePort()
  const [program = '', ...args] = command
  const logFile = join(SCRATCH, `${port}.log`)
  const log = openSync(logFile, 'w')
  const options = { env: { ...process.env, ...env }, stdio: ['ignore' as const, log, log] }
  const started = start(program, [...args, `${port}`], options)
  await started
    .until('readiness', () => answers(`http://127.0.0.1:${port}${health}`))
    .catch((cause) => Promise.reject(new Error(readFileSync(logFile, 'utf8'), { cause })))

  const signal = (name: NodeJS.Signals) => {
    for (const pid of treeOf(started.pid)) process.kill(pid, name)
  }
  const kill = () => signal('SIGKILL')
  process.prependListener('exit', kill)
  signal('SIGSTOP')
  return {
    pid: started.pid,
    port,
    async awake(work) {
      signal('SIGCONT')
      return work().finally(() => signal('SIGSTOP'))
    },
    async stop() {
      process.off('exit', kill)
      kill()
      await started.exited
    },
  }
}
