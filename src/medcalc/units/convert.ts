import { LRUCache } from 'lru-cache'
import { tidy } from '../rounding.js'
import { type Analyte, findAnalyte } from './analytes.js'
import { normalizeUnit, parseUnit } from './parse-unit.js'
import type { Dimension, Unit } from './table.js'

export interface Conversion {
  from: string
  to: string
  analyte?: string | undefined
}

/** Units that charts use for the same quantity. */
const FAMILIES = [
  ['kg', 'lb'],
  ['cm', 'm', 'in'],
  ['mm', 'cm'],
  ['°C', '°F'],
  ['mmHg', 'kPa'],
  ['ms', 's'],
  ['mL', 'L'],
  ['mg', 'g'],
  ['µg', 'mg'],
  ['g/dL', 'g/L'],
  ['mg/L', 'mg/dL'],
  ['10^9/L', '10^3/µL', '/µL'],
  ['mL/day', 'L/day'],
  ['L/min', 'mL/min'],
  ['cm/s', 'm/s'],
]

const parsed = new LRUCache<string, { unit: Unit | undefined }>({
  max: 1024,
  memoMethod: (text) => ({ unit: parseUnit(text) }),
})

export function isKnownUnit(text: string): boolean {
  return parsed.memo(text).unit !== undefined
}

/**
 * The value in another unit, or undefined when a unit is unknown or measures something else.
 * A unit that is not in the table converts only to itself. `''` is a pure number: 0.4 is 40 `%`.
 */
export function convert(value: number, { from, to, analyte }: Conversion): number | undefined {
  if (from === to) return value
  let source = parsed.memo(from).unit
  let target = parsed.memo(to).unit
  if (!source || !target) return normalizeUnit(from) === normalizeUnit(to) ? value : undefined
  const substance = analyte === undefined ? undefined : findAnalyte(analyte)
  if (substance && !haveSameDimensions(source, target)) {
    source = inMoles(source, substance)
    target = inMoles(target, substance)
  }
  if (!haveSameDimensions(source, target)) return undefined
  const shift = (source.offset ?? 0) - (target.offset ?? 0)
  return tidy((tidy(value * source.factor) + tidy(shift)) / target.factor)
}

/** Other units in which a chart might give this quantity. */
export function alternativeUnits(unit: string, analyte?: string): string[] {
  const spelling = normalizeUnit(unit)
  const usual = findAnalyte(analyte ?? '')?.units ?? []
  const family =
    [usual, ...FAMILIES].find((units) => units.some((each) => normalizeUnit(each) === spelling)) ??
    []
  return family.filter((each) => normalizeUnit(each) !== spelling)
}

function haveSameDimensions({ powers: left }: Unit, { powers: right }: Unit): boolean {
  const dimensions = Object.keys({ ...left, ...right }) as Dimension[]
  return dimensions.every((dimension) => (left[dimension] ?? 0) === (right[dimension] ?? 0))
}

function inMoles(unit: Unit, { molarMass, valence, molesPerUnit }: Analyte): Unit {
  const molesIn: [Dimension, number | undefined][] = [
    ['mass', molarMass && 1 / molarMass],
    ['equivalents', valence && 1 / valence],
    ['activity', molesPerUnit],
  ]
  const powers = { ...unit.powers }
  let { factor } = unit
  for (const [dimension, moles] of molesIn) {
    const power = powers[dimension]
    if (!moles || !power) continue
    factor *= moles ** power
    powers.amount = (powers.amount ?? 0) + power
    powers[dimension] = 0
  }
  return { factor, powers }
}
