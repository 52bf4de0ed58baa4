// Measures two ways to earn reward without calculating: recalling a training patient in the test
// split, and giving each calculator's best constant answer, as learnt from the train split.
// Usage: npx tsx bench/cases/shortcuts.ts [CASES_PER_CALCULATOR_AND_SPLIT]
import { type Split, streamOptions } from '../../src/medcalc/cases/options.js'
import { CaseStream, type GeneratedCase } from '../../src/medcalc/cases/stream.js'
import { builtinCalculators } from '../../src/medcalc/load.js'
import { marginIn } from './spellings.js'

type Accepts = (problem: GeneratedCase['case'], answer: string) => boolean

const count = Number(process.argv[2] ?? 50)
const library = builtinCalculators()

const asGenerated: Accepts = (problem, answer) =>
  answer === problem.reference || Math.abs(+answer - +problem.reference) <= marginIn(problem)
const atFivePercent: Accepts = (problem, answer) =>
  asGenerated(problem.unit === 'points' ? problem : { ...problem, tolerance: undefined }, answer)

function generate(id: string, split: Split, seed: number): GeneratedCase[] {
  const stream = new CaseStream(library, streamOptions.parse({ ids: [id], split, seed }))
  return Array.from({ length: count }, (_, index) => stream.at(index))
}

function constantsReward(train: GeneratedCase[], test: GeneratedCase[], accepts: Accepts): number {
  const hits = (cases: GeneratedCase[], answer: string) =>
    cases.filter((each) => accepts(each.case, answer)).length
  const answers = train.map((each) => each.case.reference)
  const scores = answers.map((answer) => hits(train, answer))
  return hits(test, answers[scores.indexOf(Math.max(...scores))] as string) / test.length
}

const rows = library.ids.map((id) => {
  const [train, test] = [generate(id, 'train', 1), generate(id, 'test', 2)]
  const known = new Set(train.map(({ details }) => JSON.stringify(details.inputs)))
  return {
    id,
    decimal: train[0]?.case.kind === 'decimal' && train[0].case.unit !== 'points',
    shared: test.filter(({ details }) => known.has(JSON.stringify(details.inputs))).length,
    generated: constantsReward(train, test, asGenerated),
    flat: constantsReward(train, test, atFivePercent),
  }
})

function report(title: string, some: typeof rows, column: 'generated' | 'flat'): void {
  const mean = some.reduce((sum, row) => sum + row[column], 0) / some.length
  const squares = some.reduce((sum, row) => sum + (row[column] - mean) ** 2, 0)
  const interval = (1.96 * Math.sqrt(squares / (some.length - 1))) / Math.sqrt(some.length)
  const worst = some.toSorted((left, right) => right[column] - left[column]).slice(0, 4)
  const named = worst.map((row) => `${row.id} ${row[column].toFixed(2)}`).join(', ')
  console.log(
    `${title} (${some.length}): ${mean.toFixed(3)} ± ${interval.toFixed(3)}; most: ${named}`,
  )
}

const shared = rows.reduce((sum, row) => sum + row.shared, 0)
console.log(`test cases whose patient is in train: ${shared} of ${rows.length * count}`)
console.log('reward of a constant answer on the test split')
const decimals = rows.filter((row) => row.decimal)
report('  decimals, at a flat 5%', decimals, 'flat')
report('  decimals, as generated', decimals, 'generated')
report(
  '  scores and dates',
  rows.filter((row) => !row.decimal),
  'generated',
)
