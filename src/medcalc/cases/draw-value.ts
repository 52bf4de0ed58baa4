import type { ChoiceInput, Input, Interval, NumberInput } from '../calculator.js'
import type { Value } from '../expression/compile.js'
import type { Random } from './random.js'
import { usualRange } from './shared-inputs.js'
import { gridOf } from './values.js'

/** What the values of one patient have in common. */
export interface Tendency {
  random: Random
  /** From 0 to 1. Shared by all items, so that scores spread out and do not bunch at the middle. */
  severity: number
  findingChance: number
  /** Of a measurement being drawn from its whole range, and not from its usual part. */
  abnormalChance: number
  /** Whether options are grades of one illness, as in a scale. */
  graded: boolean
  /** A day near which the patient's dates lie. */
  today: number
  /** By name, values to land on or beside. */
  thresholds?: ReadonlyMap<string, number[]> | undefined
}

const THRESHOLD_CHANCE = 0.6
const THRESHOLD_STEPS = [-2, -1, -1, 0, 0, 0, 1, 1, 2]
const UNGRADED_CHANCE = 0.2
/** A range wider than this many times its low end is skewed, as most laboratory values are. */
const SKEWED_RATIO = 6
/** Two dates may be days apart (a stay), months (a pregnancy) or decades (a life). */
const DATE_SPREADS = [20, 300, 300, 3000, 30_000]

export function drawValue(input: Input, tendency: Tendency): Value {
  const { random } = tendency
  switch (input.type) {
    case 'boolean':
      return random.chance(tendency.findingChance)
    case 'choice':
      return drawOption(input, tendency)
    case 'number':
      return nearThreshold(input, tendency) ?? drawNumber(input, tendency)
    case 'date':
      return tendency.today
  }
}

export function drawEarlierDay({ random, today }: Tendency): number {
  return today - random.integer(0, random.pick(DATE_SPREADS))
}

function drawOption({ options, default: usual }: ChoiceInput, tendency: Tendency): string {
  const { random, severity, graded, findingChance } = tendency
  if (graded && usual !== undefined) {
    const others = options.filter(({ key }) => key !== usual)
    return random.chance(Math.min(0.8, 2 * findingChance)) ? random.pick(others).key : usual
  }
  const hasGrades = graded && options.every(({ value }) => value !== undefined)
  if (!hasGrades || random.chance(UNGRADED_CHANCE)) return random.pick(options).key
  const ordered = random.shuffled(options).sort((a, b) => (a.value ?? 0) - (b.value ?? 0))
  const place = Math.floor((severity + random.between(-0.35, 0.35)) * ordered.length)
  return ordered[Math.min(Math.max(place, 0), ordered.length - 1)]?.key as string
}

function nearThreshold(input: NumberInput, { random, thresholds }: Tendency): number | undefined {
  const known = thresholds?.get(input.name)
  if (!known || !random.chance(THRESHOLD_CHANCE)) return undefined
  const { first, last, scale } = gridOf(input)
  const step = Math.round(random.pick(known) * scale) + random.pick(THRESHOLD_STEPS)
  return step >= first && step <= last ? step / scale : undefined
}

function drawNumber(input: NumberInput, { random, abnormalChance }: Tendency): number {
  const within = (random.chance(abnormalChance) ? undefined : usualRange(input)) ?? input.range
  const { first, last, scale } = gridOf(input, within)
  if (!isSkewed(input, within)) return random.integer(first, last) / scale
  const step = Math.round(Math.exp(random.between(Math.log(first), Math.log(last))))
  return Math.min(Math.max(step, first), last) / scale
}

function isSkewed({ integer, name }: NumberInput, [low, high]: Interval): boolean {
  return !integer && name !== 'age' && low > 0 && high / low >= SKEWED_RATIO
}
