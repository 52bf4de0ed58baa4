// Scores generated cases through the calculation judge: the true answer must earn 1 in every
// spelling, and one just outside the tolerance 0. Exits with 1 if any does not.
// Usage: npx tsx bench/cases/rewards.ts [CASES] [SEED]
import { streamOptions } from '../../src/medcalc/cases/options.js'
import { CaseStream } from '../../src/medcalc/cases/stream.js'
import { createServices } from '../../src/scoring/services.js'
import { scoringSettings } from '../../src/scoring/settings.js'
import { DIFFICULTIES } from './difficulties.js'
import { probesFor } from './spellings.js'

const [total = 10_000, seed = 0] = process.argv.slice(2).map(Number)
const settings = scoringSettings.parse({ log_level: 'silent', cache_bytes: 0 })
const { scoring, calculators } = await createServices(settings)
const streams = DIFFICULTIES.map((difficulty, place) => {
  const options = streamOptions.parse({ ...difficulty, seed: `${seed}-${place}` })
  return new CaseStream(calculators, options)
})

const seen = new Set<string>()
const tally = [0, 1].map(() => ({ responses: 0, agreed: 0 }))
const faults = new Map<string, string[]>()
for (let made = 0; made < total; made += 1) {
  const generated = (streams[made % streams.length] as CaseStream).at(
    Math.floor(made / streams.length),
  )
  const probes = probesFor(generated, calculators)
  const responses = probes.map(({ response }) => response)
  const { results } = await scoring.score({ ...generated.case, responses })
  seen.add(generated.details.calculator)
  for (const [place, { spelling, response, reward }] of probes.entries()) {
    const result = results[place]
    const counts = tally[reward] as (typeof tally)[number]
    counts.responses += 1
    if (result && 'reward' in result && result.reward === reward) counts.agreed += 1
    else {
      const { reference, unit = '' } = generated.case
      const key = `${spelling}: should earn ${reward}`
      const example = `${generated.details.calculator} (${reference} ${unit}) ${JSON.stringify(response)}`
      faults.set(key, [...(faults.get(key) ?? []), example])
    }
  }
}
await scoring.judges.close()

const [wrong, right] = tally.map(({ agreed, responses }) => `${agreed} of ${responses}`)
console.log(`cases ${total}, calculators ${seen.size}, version ${streams[0]?.version}`)
console.log(`true answers that earn 1: ${right}`)
console.log(`answers just outside the tolerance that earn 0: ${wrong}`)
for (const [key, examples] of faults)
  console.log(`${key}, ${examples.length} times: ${examples[0]}`)
if (faults.size > 0) process.exitCode = 1
