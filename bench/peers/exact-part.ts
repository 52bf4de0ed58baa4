// Workload (d): real answers to multiple choice and calculations, beside a route that does nothing.
import { join } from 'node:path'
import { createJudges } from '../../src/local-judges.js'
import { loadCompletions } from '../answers/completions.js'
import { load, wire } from './client.js'
import { checkAnswers, inTurns, record } from './figures.js'
import { CLIENTS, type Part } from './part.js'
import { emptyRoute, medjudge, type Server } from './servers.js'

const WARMING_PASSES = 8
const PASSES_A_ROUND = 5

export const exactPart: Part = async ({ data, rounds, figures }) => {
  const { bodies, rewards } = await judged(join(data, 'calc/completions'))
  const ours = await medjudge()
  const servers = [ours, await emptyRoute()]
  let passesMade = 0

  // Each pass has a question of its own, so that no cache can answer.
  async function rate(server: Server, passes: number): Promise<number> {
    const questions = Array.from({ length: passes }, () => `Pass ${passesMade++}`)
    const requests = questions.flatMap((question) =>
      bodies.map((body) => wire('/score', { ...body, question })),
    )
    const { seconds, replies } = await server.awake(() => load(server.port, requests, CLIENTS))
    const expected = questions.flatMap(() => rewards)
    if (server === ours) checkAnswers(ours.name, replies.flatMap(ours.read), expected, { each: 0 })
    return requests.length / seconds
  }

  for (const server of servers) await rate(server, WARMING_PASSES)
  const trials = servers.map((server) => async () => {
    record(figures, 'exact', server.name, await rate(server, PASSES_A_ROUND))
  })
  for (let round = 0; round < rounds; round++) await inTurns(round, trials)
  for (const server of servers) await server.stop()
}

/** The distinct rows whose reference can be read, and their rewards without any server. */
async function judged(folder: string) {
  const { choice, calculation } = await loadCompletions(folder)
  const all = [...choice, ...calculation].map((row) => ({
    ...row.fields,
    responses: [row.response],
  }))
  const judges = await createJudges({ judges: { baseline: false } })
  const bodies: object[] = []
  const rewards: number[] = []
  for (const body of new Map(all.map((each) => [JSON.stringify(each), each])).values()) {
    const [result] = (await judges.score(body).catch(() => undefined))?.results ?? []
    if (!result || !('reward' in result)) continue
    bodies.push(body)
    rewards.push(result.reward)
  }
  await judges.close()
  return { bodies, rewards }
}
