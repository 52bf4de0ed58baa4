// How much longer ten times the text takes, for each exact judge, on real and degenerate responses.
// Usage: tsx bench/answers/linear-time.ts [FOLDER of real completions] [--size 30000]
import { parseArgs } from 'node:util'
import { createServices } from '../../src/scoring/services.js'
import { scoringSettings } from '../../src/scoring/settings.js'
import { loadCompletions } from './completions.js'

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { size: { type: 'string', default: '30000' } },
})
const size = Number(values.size)
const ROUNDS = 2

const repeated = (unit: string) => (length: number) =>
  unit.repeat(Math.ceil(length / unit.length)).slice(0, length)
const nested = (open: string, close: string) => (length: number) => {
  const depth = Math.floor(length / (open.length + close.length))
  return `${open.repeat(depth)}1${close.repeat(depth)}`
}
const TEXTS: Record<string, (length: number) => string> = {
  digits: repeated('1234567890'),
  'digits and commas': repeated('1,'),
  numbers: repeated('12 mg or 3.5, '),
  'nested braces': nested('{', '}'),
  'nested boxes': nested('\\boxed{', '}'),
  'open boxes': repeated('\\boxed{'),
  boxes: repeated('\\boxed{A} \\boxed{1} '),
  '"Answer:"': repeated('Answer:'),
  '"The answer is B."': repeated('The answer is B. '),
  letters: repeated('A or B, '),
  'JSON keys': repeated('{"answer": "'),
  'answer tags': repeated('<answer>1'),
  'white space': (length) => `a${repeated(' \n\t')(length)}b`,
  'one word': repeated('a'),
  'combining marks': (length) => `a${repeated('\u0316\u0301')(length)}`,
  negations: repeated('no edema, not '),
  dates: repeated('3/5/2024 29w3d '),
}
if (positionals[0]) {
  const { choice, explanation } = await loadCompletions(positionals[0])
  // The long text is ten copies of the short one, so that both are equally hard.
  const real = (rows: { response: string }[]) =>
    repeated(
      rows
        .map(({ response }) => response)
        .join('\n')
        .slice(0, size),
    )
  TEXTS['real choice completions'] = real(choice)
  TEXTS['real calculations'] = real(explanation)
}

const CASES: Record<string, object> = {
  choice: { reference: 'B', options: ['aspirin', 'warfarin', 'no edema'] },
  number: { reference: '1.2', unit: 'mg/dL' },
  date: { judge: 'calculation', reference: '2024-03-05' },
  weeks: { judge: 'calculation', reference: '29 weeks 3 days' },
  findings: { judge: 'labels', reference: ['edema', 'pleural effusion'] },
  'select-all': { judge: 'labels', reference: ['A', 'C'] },
  format: { judge: 'format' },
  pattern: { judge: 'pattern' },
}
const { scoring } = await createServices(
  scoringSettings.parse({
    log_level: 'silent',
    judges: { pattern: { kind: 'format', pattern: '(.*a+)+.*Impression:.+' } },
  }),
)

let calls = 0

/** The least CPU time of a few rounds, which other work on the machine disturbs least. */
async function milliseconds(fields: object, text: string, repeats: number): Promise<number> {
  let least = Infinity
  for (let round = 0; round < ROUNDS; round++) {
    const before = process.cpuUsage()
    // A new question each time, or the cache would answer.
    for (let each = 0; each < repeats; each++)
      await scoring.score({ ...fields, question: `q${calls++}`, responses: [text] })
    const { user, system } = process.cpuUsage(before)
    least = Math.min(least, (user + system) / 1000 / repeats)
  }
  return least
}

const ratios: Record<string, Record<string, number>> = {}
const all: { ratio: number; long: number }[] = []
for (const [name, make] of Object.entries(TEXTS)) {
  console.error(name)
  const row: Record<string, number> = {}
  for (const [judge, fields] of Object.entries(CASES)) {
    const short = await milliseconds(fields, make(size), 2)
    const long = await milliseconds(fields, make(10 * size), 1)
    row[judge] = Number((long / short).toFixed(1))
    all.push({ ratio: long / short, long })
  }
  ratios[name] = {
    ...row,
    'slowest ms': Math.round(
      Math.max(...all.slice(-Object.keys(CASES).length).map(({ long }) => long)),
    ),
  }
}
console.log(`Time for ${10 * size} characters over time for ${size}:`)
console.table(ratios)
const sorted = all.map(({ ratio }) => ratio).sort((first, second) => first - second)
const at = (share: number) => sorted[Math.floor(share * (sorted.length - 1))]?.toFixed(1)
console.log(
  `median ${at(0.5)}, 90th percentile ${at(0.9)}, highest ${at(1)}; quadratic would be 100`,
)
