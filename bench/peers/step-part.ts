// Workload (b): an RL step on the baseline, behind medjudge, behind LitServe, and bare.
import { runBare } from './bare.js'
import { load } from './client.js'
import { checkAnswers, inTurns, record, type Tolerance } from './figures.js'
import type { Part } from './part.js'
import { peakMbDuring, residentMb } from './processes.js'
import { GROUP_SIZE, separately, type Task } from './rows.js'
import { BASELINE, litServe, medjudge, type Server } from './servers.js'
import { rehearse } from './tensors.js'

const IMAGES = 64
const WARMING_IMAGES = 2
const LEVEL_REQUESTS = 10_000
const SAME_REWARD = { each: 1e-5 }
/** The peer multiplies in floats and has no lexicon. Unrelated rewards would differ by about 0.4. */
const LIKE_REWARD = { mean: 0.05 }

function allAtOnce(server: Server, tasks: Task[]) {
  const requests = tasks.map(server.request)
  return server.awake(() => load(server.port, requests, requests.length))
}

export const stepPart: Part = async (bench) => {
  const { figures, cpus } = bench
  const groups = bench.rows.step(bench.sized(IMAGES) + WARMING_IMAGES)
  const warming = separately(groups.splice(0, WARMING_IMAGES))
  const { runs, rewards } = await rehearse(BASELINE, groups, cpus)
  record(figures, 'step', 'responses', rewards.length)
  record(figures, 'step', 'text runs', runs.length - groups.length)
  const peer = await litServe(bench.installed, bench.litserveWorkers)
  await allAtOnce(peer, warming)

  async function measure(server: Server, shape: string, within: Tolerance): Promise<void> {
    const step = allAtOnce(server, shape === 'groups' ? groups : separately(groups))
    const [{ seconds, replies }, mb] = await Promise.all([step, peakMbDuring(server.pid, step)])
    const gap = checkAnswers(server.name, replies.flatMap(server.read), rewards, within)
    record(figures, shape, server.name, rewards.length / seconds)
    record(figures, `${shape} memory`, server.name, mb)
    record(figures, `${shape} gap`, server.name, gap)
  }

  const trials = ['groups', 'separate'].flatMap((shape) => [
    async () => {
      // A new one each time, so that its caches hold nothing of the step.
      const ours = await medjudge()
      await allAtOnce(ours, warming)
      await measure(ours, shape, SAME_REWARD)
      await ours.stop()
    },
    () => measure(peer, shape, LIKE_REWARD),
  ])
  const limit = async () => {
    const { seconds, each } = await runBare(runs, cpus, 1)
    const images = each.filter((_, at) => runs[at]?.inputs.pixels)
    const imageSeconds = images.reduce((sum, { ms }) => sum + ms, 0) / 1000
    record(figures, 'groups', 'limit', rewards.length / seconds)
    record(figures, 'step', 'core-seconds an image', imageSeconds / images.length)
    const textSeconds = seconds * cpus - imageSeconds
    record(figures, 'step', 'core-seconds a response', textSeconds / rewards.length)
  }
  for (let round = 0; round < bench.rounds; round++) await inTurns(round, [limit, ...trials])
  await peer.stop()
}

/** The step again and again, with the caches off: they would answer it, and they grow by design. */
export const levelPart: Part = async ({ rows, sized, figures }) => {
  const tasks = separately(rows.step(sized(IMAGES)))
  const ours = await medjudge({ cache_bytes: 0, image_cache_bytes: 0 })
  let first: number[] | undefined
  for (let step = 0; step < LEVEL_REQUESTS / (IMAGES * GROUP_SIZE); step++) {
    const rewards = (await allAtOnce(ours, tasks)).replies.flatMap(ours.read)
    first ??= rewards
    checkAnswers(ours.name, rewards, first, SAME_REWARD)
    record(figures, 'level', ours.name, residentMb(ours.pid))
  }
  await ours.stop()
}
