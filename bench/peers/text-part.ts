// Workloads (a) and (c): a public cross-encoder behind medjudge, behind Infinity, and bare.
import { setTimeout as sleep } from 'node:timers/promises'
import { planInference, scoringSettings } from '../../src/scoring/settings.js'
import { runBare } from './bare.js'
import { Connection, load, type Timed } from './client.js'
import { checkAnswers, inTurns, median, quantile, record } from './figures.js'
import { type Bench, CLIENTS, type Part } from './part.js'
import type { Task } from './rows.js'
import { infinity, medjudge, type Server } from './servers.js'

const SAME_LOGIT = { each: 1e-3 }
const BACKGROUND_PASSES = 30
const LONGEST_PAUSE_MS = 100

/** Workload (a). Rows are drawn first, so that too many rounds are refused at once. */
export const shortPart: Part = async (bench) => {
  const { rows, sized } = bench
  const draws = Array.from({ length: bench.rounds }, () => ({
    short: rows.takeShort(sized(640)),
    alone: rows.takeShort(sized(150)),
    burst: rows.takeShort(11 * sized(100)),
  }))
  await withServers(bench, async (ours, all) => {
    for (const [round, { short, alone, burst }] of draws.entries()) {
      await race(bench, round, 'short', all, short)
      await race(bench, round, 'alone', all, alone)
      await bursts(bench, round, ours, burst)
    }
  })
}

/** Workload (c). */
export const mixedPart: Part = async (bench) => {
  const { rows, sized } = bench
  const background = rows.takeLong(CLIENTS + sized(64))
  const draws = Array.from({ length: bench.rounds }, () => ({
    mixed: rows.takeLong(sized(128)),
    probes: rows.takeShort(sized(120)),
  }))
  await withServers(bench, async (ours, all) => {
    for (const [round, { mixed, probes }] of draws.entries()) {
      await race(bench, round, 'mixed', all, mixed)
      await besideLongAnswers(bench, round, ours, probes, background)
    }
  })
}

async function withServers(bench: Bench, work: (ours: Server, all: Server[]) => Promise<void>) {
  const { installed, model, rows, sized } = bench
  const warming = [...rows.takeShort(sized(300)), ...rows.takeLong(sized(8))]
  const judges = { baseline: false, cross: { kind: 'reward-model', model: installed.crossEncoder } }
  const ours = await medjudge({ judges, default_judge: 'cross' })
  const all = [ours]
  for (const size of bench.infinityBatches) all.push(await infinity(installed, model, size))
  // V8 compiles a path only after some thousands of calls. Tiny inputs make those cheap.
  const tiny = Array.from({ length: sized(10_000) }, (_, at) => ({
    question: 'Which?',
    responses: [`${at}`],
  }))
  await ask(ours, tiny, CLIENTS)
  for (const server of all) await ask(server, warming, 8)
  await work(ours, all)
  for (const server of all) await server.stop()
}

function ask(server: Server, tasks: Task[], clients: number): Promise<Timed> {
  const requests = tasks.map(server.request)
  return server.awake(() => load(server.port, requests, Math.min(clients, tasks.length)))
}

async function bare({ model, cpus }: Bench, tasks: Task[], processes = cpus, threads = 1) {
  const runs = tasks.map(model.runsOf)
  const { each, seconds } = await runBare(runs.flat(), processes, threads)
  const latenciesMs = each.map(({ ms }) => ms)
  const logits = runs.map(({ length }) =>
    Math.min(...each.splice(0, length).map((ran) => ran.first)),
  )
  return { seconds, latenciesMs, logits }
}

/** Rewards a second at 64 clients; or, for `alone`, one client's median milliseconds. */
async function race(bench: Bench, round: number, name: string, servers: Server[], tasks: Task[]) {
  const isAlone = name === 'alone'
  const figureOf = ({ seconds, latenciesMs }: Omit<Timed, 'replies'>) =>
    isAlone ? median(latenciesMs) : tasks.length / seconds
  const { threads, loneThreads } = planInference(scoringSettings.parse({}))
  const results = new Map<Server, Timed>()
  let expected: number[] = []
  const limit = async () => {
    const ran = isAlone
      ? await bare(bench, tasks, 1, Math.max(threads, loneThreads))
      : await bare(bench, tasks)
    expected = ran.logits
    record(bench.figures, name, 'limit', figureOf(ran))
    if (name === 'mixed') record(bench.figures, 'tail', 'limit', Math.max(...ran.latenciesMs))
  }
  const trials = servers.map((server) => async () => {
    results.set(server, await ask(server, tasks, isAlone ? 1 : CLIENTS))
  })
  await inTurns(round, [limit, ...trials])
  for (const [server, timed] of results) {
    checkAnswers(server.name, timed.replies.flatMap(server.read), expected, SAME_LOGIT)
    record(bench.figures, name, server.name, figureOf(timed))
  }
}

/** One client's short requests, at uneven intervals, while 64 others send (c). */
async function besideLongAnswers(
  bench: Bench,
  round: number,
  ours: Server,
  probes: Task[],
  long: Task[],
): Promise<void> {
  // There are too few long rows, so they return under new questions, which no cache has seen.
  const background = Array.from({ length: BACKGROUND_PASSES }, (_, pass) =>
    long.map((task) => ours.request({ ...task, question: `${round}.${pass} ${task.question}` })),
  ).flat()
  const replies: string[] = []
  const latenciesMs: number[] = []
  await ours.awake(async () => {
    const leave = new AbortController()
    const saturating = load(ours.port, background, CLIENTS, leave.signal).then(
      () => Promise.reject(new Error('the long answers ran out before the short ones')),
      (error) => leave.signal.aborted || Promise.reject(error),
    )
    await sleep(1000)
    const connection = new Connection(ours.port)
    for (const [at, request] of probes.map(ours.request).entries()) {
      await sleep((at * 37) % LONGEST_PAUSE_MS)
      const start = performance.now()
      replies.push(await connection.ask(request))
      latenciesMs.push(performance.now() - start)
    }
    connection.close()
    leave.abort()
    await saturating
    // The runs in progress end.
    await sleep(2000)
  })
  const { logits } = await bare(bench, probes)
  checkAnswers(ours.name, replies.flatMap(ours.read), logits, SAME_LOGIT)
  record(bench.figures, 'tail', ours.name, quantile(latenciesMs, 0.99))
}

/** Every request at once, each on a connection of its own. A tenth of the answers are checked. */
async function bursts(bench: Bench, round: number, ours: Server, all: Task[]): Promise<void> {
  const tokens = (task: Task) => bench.model.windowsOf(task)[0]?.ids.length ?? 0
  const byLength = all
    .map((task, place) => ({ task, place, tokens: tokens(task) }))
    .sort((a, b) => a.tokens - b.tokens)
  const trials = ['one', 'ten'].map((name) => async () => {
    // Every eleventh by length, so that both bursts have the same mix.
    const tasks = byLength
      .filter((_, at) => (at % 11 === 5) === (name === 'one'))
      .sort((a, b) => a.place - b.place)
      .map(({ task }) => task)
    const { seconds, replies } = await ask(ours, tasks, tasks.length)
    const isChecked = (_: unknown, at: number) => at % 10 === 0
    const { logits } = await bare(bench, tasks.filter(isChecked))
    checkAnswers(ours.name, replies.filter(isChecked).flatMap(ours.read), logits, SAME_LOGIT)
    record(bench.figures, 'burst', name, seconds)
  })
  await inTurns(round, trials)
}
