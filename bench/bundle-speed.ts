// How long the baseline takes beside another bundle, on the same rated rows, turn about.
// Usage: npx tsx bench/bundle-speed.ts BUNDLE RATED.jsonl [CASES]
import { readFileSync } from 'node:fs'
import { dirname, resolve } from 'node:path'
import { z } from 'zod'
import { createJudges } from '../src/local-judges.js'

const [bundle, file, count = '60'] = process.argv.slice(2)
if (!bundle || !file) throw new Error('usage: bundle-speed.ts BUNDLE RATED.jsonl [CASES]')
const ROUNDS = 3

const rowSchema = z.object({
  group: z.string(),
  question: z.string(),
  reference: z.string(),
  response: z.string(),
  image: z.string(),
})
const rows = readFileSync(file, 'utf8')
  .trim()
  .split('\n')
  .map((line) => rowSchema.parse(JSON.parse(line)))
const cases = [...new Map(rows.map((row) => [row.group, row])).values()]
const stride = Math.max(1, Math.floor(cases.length / Number(count)))
const drawn = cases.filter((_, at) => at % stride === 0).slice(0, Number(count))

const judges = await createJudges({
  workers: 1,
  threads: 1,
  device: 'cpu',
  cache_bytes: 0,
  judges: { other: { kind: 'reward-model', bundle: resolve(bundle) } },
})
const names = ['baseline', 'other'] as const
for (const judge of names) await judges.score({ judge, reference: 'warm', responses: ['up'] })

for (const withImages of [false, true]) {
  const ratios: string[] = []
  for (let round = 0; round < ROUNDS; round++) {
    const spent = { baseline: 0, other: 0 }
    for (const [at, { group, question, reference, image }] of drawn.entries()) {
      if (at % ROUNDS !== round) continue
      const responses = rows.filter((row) => row.group === group).map((row) => row.response)
      const images = withImages ? [readFileSync(resolve(dirname(file), image))] : []
      for (const judge of at % 2 ? names : names.toReversed()) {
        const start = performance.now()
        await judges.score({ judge, question, reference, images, responses })
        spent[judge] += performance.now() - start
      }
    }
    ratios.push((spent.baseline / spent.other).toFixed(2))
  }
  console.log(`baseline / other, ${withImages ? 'with' : 'without'} images: ${ratios.join(' ')}`)
}
await judges.close()
