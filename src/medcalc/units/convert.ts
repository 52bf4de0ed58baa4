import { LRUCache } from 'lru-cache'
import { compare, tidy } from '../rounding.js'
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
  const substance = analyte === undefined ? undefined : findAnalyte(analyte)
  let source = findUnit(from, substance)
  let target = findUnit(to, substance)
  if (!source || !target) return normalizeUnit(from) === normalizeUnit(to) ? value : undefined
  if (substance && !haveSameDimensions(source, target)) {
    source = inMoles(source, substance)
    target = inMoles(target, substance)
  }
  if (!haveSameDimensions(source, target)) return undefined
  const shift = (source.offset ?? 0) - (target.offset ?? 0)
  const scaled = value * source.factor
  // 32 °F is 0 °C, where the two terms would otherwise leave their noise behind.
  return compare(scaled, -shift) === 0 ? 0 : tidy((scaled + shift) / target.factor)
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

function findUnit(text: string, substance?: Analyte): Unit | undefined {
  return substance?.ownUnits?.get(normalizeUnit(text)) ?? parsed.memo(text).unit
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
