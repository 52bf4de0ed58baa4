// A run's figures as Markdown: ratios against their targets, then the figures themselves.
import { type Figures, median } from './figures.js'

type Rounds = number[]
type Target = { least: number } | { most: number }

export const RATES = {
  short: '(a) short answers, 64 clients',
  groups: '(b) an RL step, as groups',
  separate: '(b) an RL step, as separate requests',
  mixed: '(c) 20 to 2,000 tokens, 64 clients',
  exact: '(d) exact judges, 64 clients',
}
/** The steps over which memory is averaged, after as many of warming up and at the end. */
const LEVEL_STEPS = 3

export interface Ratio {
  measure: string
  /** Each from figures of one round. */
  rounds: Rounds
  target: Target
}

export function ratiosOf(figures: Figures): Ratio[] {
  const of = (workload: string, name = 'medjudge'): Rounds => figures[workload]?.[name] ?? []
  const infinities = (workload: string) =>
    Object.entries(figures[workload] ?? {})
      .filter(([name]) => name.startsWith('Infinity'))
      .map(([, rounds]) => rounds)
      .sort((a, b) => median(a) - median(b))
  const fastest = (workload: string) => infinities(workload).at(-1) ?? []
  const quickest = infinities('alone')[0] ?? []
  const allowed = of('alone').map((ms) => ms - 1)
  const peak = (name?: string) =>
    of('groups memory', name).map((mb, at) => Math.max(mb, of('separate memory', name)[at] ?? 0))
  const level = of('level')
  const settled = level.slice(LEVEL_STEPS, 2 * LEVEL_STEPS)

  const rows: [string, Rounds, Rounds, Target][] = [
    ['(b) as groups, against LitServe', of('groups'), of('groups', 'LitServe'), { least: 4 }],
    [
      '(b) as separate requests, against LitServe',
      of('separate'),
      of('separate', 'LitServe'),
      { least: 4 },
    ],
    ['(a) against Infinity at its best', of('short'), fastest('short'), { least: 2 }],
    ['(c) against Infinity at its best', of('mixed'), fastest('mixed'), { least: 2 }],
    [
      "One client's median latency, against Infinity at its best",
      of('alone'),
      quickest,
      { most: 1 },
    ],
    ['(a) against the limit', of('short'), of('short', 'limit'), { least: 0.85 }],
    ['(b) against the limit', of('groups'), of('groups', 'limit'), { least: 0.85 }],
    [
      "One client's median latency less 1 ms, against a bare run",
      allowed,
      of('alone', 'limit'),
      { most: 1.15 },
    ],
    ['(b) as separate requests, against groups', of('separate'), of('groups'), { least: 0.85 }],
    [
      "A short request's p99 beside (c), in longest runs",
      of('tail'),
      of('tail', 'limit'),
      { most: 3 },
    ],
    ['(d) against an empty Hono route', of('exact'), of('exact', 'empty route'), { least: 0.5 }],
    ['Memory under (b), against LitServe', peak(), peak('LitServe'), { most: 0.5 }],
    [
      'Memory in the last three of 20 steps, against steps 4 to 6',
      level.slice(-LEVEL_STEPS),
      settled,
      { most: 1.05 },
    ],
    ['Time for ten times the burst', of('burst', 'ten'), of('burst', 'one'), { most: 11 }],
  ]
  return rows
    .filter(([, ours, theirs]) => ours.length > 0 && ours.length === theirs.length)
    .map(([measure, ours, theirs, target]) => {
      return { measure, target, rounds: ours.map((value, at) => value / (theirs[at] as number)) }
    })
}

export function isMet({ rounds, target }: Ratio): boolean {
  return 'least' in target ? median(rounds) >= target.least : median(rounds) <= target.most
}

export function reportOf(figures: Figures, cpus: number): string {
  const ratios = ratiosOf(figures).map((ratio) => [
    ratio.measure,
    spread(ratio.rounds),
    'least' in ratio.target ? `≥ ${ratio.target.least}` : `≤ ${ratio.target.most}`,
    isMet(ratio) ? 'met' : '**missed**',
  ])
  const [responses = Number.NaN] = figures.step?.responses ?? []
  const rates = Object.entries(RATES).flatMap(([workload, label]) =>
    Object.entries(figures[workload] ?? {})
      .sort(([, a], [, b]) => median(b) - median(a))
      .map(([name, rounds], at) => [
        at === 0 ? label : '',
        name,
        spread(rounds.map((rate) => rate / cpus)),
        label.startsWith('(b)') ? spread(rounds.map((rate) => responses / rate)) : '',
      ]),
  )
  const others = Object.entries(figures)
    .filter(([workload]) => !(workload in RATES))
    .flatMap(([workload, byName]) =>
      Object.entries(byName).map(([name, rounds]) => [workload, name, spread(rounds)]),
    )
  return [
    table(['Measure', 'Ratio', 'Target', ''], ratios),
    table(['Workload', 'Server', 'Rewards a core-second', 'Seconds a step'], rates),
    'Latency (alone, tail) is in milliseconds, a burst in seconds, and memory in MB.\n',
    table(['Figure', 'Of', 'Value'], others),
  ].join('\n')
}

export function rounded(value: number): string {
  return value.toLocaleString('en', { minimumSignificantDigits: 3, maximumSignificantDigits: 3 })
}

/** The median, then the least and the most. */
function spread(rounds: Rounds): string {
  const range = `${rounded(Math.min(...rounds))}–${rounded(Math.max(...rounds))}`
  return rounded(median(rounds)) + (rounds.length > 1 ? ` (${range})` : '')
}

function table(head: string[], rows: string[][]): string {
  const lines = [head, head.map(() => '---'), ...rows].map((cells) => `| ${cells.join(' | ')} |\n`)
  return lines.join('')
}
