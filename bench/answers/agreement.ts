// How often our verdict on real model output is the one that its own benchmark gave.
// Usage: tsx bench/answers/agreement.ts FOLDER [--disagreements]
import { parseArgs } from 'node:util'
import { createServices } from '../../src/scoring/services.js'
import { scoringSettings } from '../../src/scoring/settings.js'
import { type Completion, loadCompletions } from './completions.js'

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { disagreements: { type: 'boolean' } },
})
const [folder] = positionals
if (!folder) throw new Error('give the folder that holds the completions')

const { scoring } = await createServices(scoringSettings.parse({ log_level: 'silent' }))
const sets = await loadCompletions(folder)
const table: Record<string, Record<string, string | number>> = {}

for (const [name, completions] of Object.entries(sets)) {
  const judged: Judged[] = []
  for (const completion of completions.filter(({ upstreamParsed }) => upstreamParsed))
    judged.push(await judge(completion))
  table[name] = summary(judged)
  table[`${name}, held out`] = summary(judged.filter(({ heldOut }) => heldOut))
  if (values.disagreements)
    for (const row of judged.filter((each) => disagrees(each) || readsAnotherLetter(each)))
      console.log(JSON.stringify(row))
}
if (!values.disagreements) console.table(table)

type Judged = Awaited<ReturnType<typeof judge>>

async function judge(completion: Completion) {
  const { results } = await scoring.score({
    ...completion.fields,
    responses: [completion.response],
  })
  const [result] = results
  if (!result || 'error' in result) throw new Error(`${completion.id} could not be judged`)
  const { reward, extracted, warnings } = result
  return { ...completion, correct: reward === 1, extracted, warning: warnings[0]?.code }
}

function disagrees({ correct, upstreamCorrect }: Judged): boolean {
  return correct !== upstreamCorrect
}

function readsAnotherLetter({ upstreamLetter, extracted }: Judged): boolean {
  return upstreamLetter !== undefined && upstreamLetter !== extracted
}

function summary(rows: Judged[]) {
  const misses = rows.filter(disagrees)
  const share = (count: number): string => `${((100 * count) / rows.length).toFixed(1)}%`
  const agreed = rows.length - misses.length
  const upstreamRight = rows.filter(({ upstreamCorrect }) => upstreamCorrect).length
  return {
    rows: rows.length,
    agreement: share(agreed),
    '95% interval': wilson(agreed, rows.length)
      .map((edge) => share(edge * rows.length))
      .join(' to '),
    'commonest verdict': share(Math.max(upstreamRight, rows.length - upstreamRight)),
    'only we reward': misses.filter(({ correct }) => correct).length,
    'only upstream': misses.filter(({ correct }) => !correct).length,
  }
}

function wilson(successes: number, trials: number): number[] {
  const z = 1.96
  const spread = z * Math.sqrt((successes * (trials - successes)) / trials + z ** 2 / 4)
  return [-spread, spread].map((side) => (successes + z ** 2 / 2 + side) / (trials + z ** 2))
}
