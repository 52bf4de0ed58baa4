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
const UNGRADED_CHANCE = 0.15
const MOST_GRADES = 6
const PRESCRIBED = /^(?!area)(.*\b(dose|bag|infus(e|ion)|drop factor|dextrose)\b|target)/i
const ROUND_STEPS = [50, 10, 5]
/** Short of 1, so that a calculator with one such input still has patients in both splits. */
const ROUND_CHANCE = 0.95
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
  const { random, graded, findingChance } = tendency
  if (graded && usual !== undefined) {
    const others = options.filter(({ key }) => key !== usual)
    return random.chance(Math.min(0.7, 1.5 * findingChance)) ? random.pick(others).key : usual
  }
  if (!graded || options.some(({ value }) => value === undefined)) return random.pick(options).key
  const ordered = random.shuffled(options).sort((a, b) => (a.value ?? 0) - (b.value ?? 0))
  return ordered[drawGrade(ordered.length, tendency)]?.key as string
}

/** From 0 to `grades` - 1, mostly in step with the patient's other grades. */
function drawGrade(grades: number, { random, severity }: Tendency): number {
  if (random.chance(UNGRADED_CHANCE)) return random.integer(0, grades - 1)
  const place = Math.floor((severity + random.between(-0.35, 0.35)) * grades)
  return Math.min(Math.max(place, 0), grades - 1)
}

function nearThreshold(input: NumberInput, { random, thresholds }: Tendency): number | undefined {
  const known = thresholds?.get(input.name)
  if (!known || !random.chance(THRESHOLD_CHANCE)) return undefined
  const { first, last, scale } = gridOf(input)
  const step = Math.round(random.pick(known) * scale) + random.pick(THRESHOLD_STEPS)
  return step >= first && step <= last ? step / scale : undefined
}

function drawNumber(input: NumberInput, tendency: Tendency): number {
  const { random, abnormalChance, graded } = tendency
  const [low, high] = input.range
  if (graded && input.integer && high - low < MOST_GRADES) {
    return Math.ceil(low) + drawGrade(Math.floor(high) - Math.ceil(low) + 1, tendency)
  }
  const round = roundStep(input)
  if (round && random.chance(ROUND_CHANCE)) return round * random.integer(low / round, high / round)

  const within = (random.chance(abnormalChance) ? undefined : usualRange(input)) ?? input.range
  const { first, last, scale } = gridOf(input, within)
  if (!isSkewed(input, within)) return random.integer(first, last) / scale
  const step = Math.round(Math.exp(random.between(Math.log(first), Math.log(last))))
  return Math.min(Math.max(step, first), last) / scale
}

/** What is prescribed, and not measured, comes in round numbers: 250 mg, seldom 247. */
function roundStep({ label, range: [low, high] }: NumberInput): number | undefined {
  if (!PRESCRIBED.test(label)) return undefined
  return ROUND_STEPS.find((step) => low % step === 0 && high % step === 0 && high - low >= 2 * step)
}

function isSkewed({ integer, name }: NumberInput, [low, high]: Interval): boolean {
  return !integer && name !== 'age' && low > 0 && high / low >= SKEWED_RATIO
}
