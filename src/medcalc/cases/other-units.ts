import type { Calculator, Input, Interval, NumberInput } from '../calculator.js'
import { roundTo } from '../rounding.js'
import { alternativeUnits, convert } from '../units/convert.js'
import { isExact, type Margin } from './answer.js'
import type { Random } from './random.js'
import { tryCalculation, type Values } from './values.js'

/** A number as a question shows it. */
export interface Quantity {
  text: string
  unit: string | undefined
}

interface Problem {
  calculator: Calculator
  values: Values
  margin: Margin
}

const CONVERSION_CHANCE = 0.75
/** People convert with rounded factors, such as 18 for glucose and 2.2 for pounds. */
const FACTOR_ERROR = 0.004
/** Scales publish rounded thresholds in SI units: SOFA's 1.2 mg/dL of creatinine is 110 µmol/L, not 106. */
const THRESHOLD_ERROR = 0.045
const SHARE_OF_MARGIN = 0.5

/** Nobody charts a blood pressure in kPa, a heart valve in inches or a stroke volume in liters. */
const CUSTOMS: Record<string, { label?: RegExp; sizes?: Interval }> = {
  kPa: { label: /co2|o2|oxygen|dioxide|atmospher|barometric/i },
  in: { label: /height|waist|hip|neck/i },
  m: { label: /height/i, sizes: [1, 3] },
  cm: { label: /^(?!.*\b(wave|ST|elevation|depression)\b)/i, sizes: [1, 300] },
  ms: { sizes: [1, 2000] },
  mm: { sizes: [1, 150] },
  L: { sizes: [0.4, 100] },
  g: { sizes: [0.4, 1000] },
  mg: { sizes: [0.1, 5000] },
  µg: { sizes: [1, 2000] },
  'L/min': { sizes: [0.4, 100] },
  'mL/min': { label: /cardiac output|ventilation/i },
}

/** Units that change the number, and that a chart would use for this input. */
export function otherUnits(input: Input): string[] {
  if (input.type !== 'number' || !input.unit) return []
  const middle = (input.range[0] + input.range[1]) / 2
  return alternativeUnits(input.unit, input.analyte).filter((unit) => {
    const converted = toUnit(input, middle, unit)
    if (converted === undefined || converted === middle) return false
    const { label = /^/, sizes: [least, most] = [0.1, Infinity] } = CUSTOMS[unit] ?? {}
    return label.test(input.label) && Math.abs(converted) >= least && Math.abs(converted) <= most
  })
}

export function inUnit(input: NumberInput, value: number, unit = input.unit): Quantity {
  if (unit === undefined || unit === input.unit) {
    return { text: value.toFixed(input.decimals), unit }
  }
  const converted = toUnit(input, value, unit) as number
  const slope = (toUnit(input, value + 1, unit) as number) - converted
  // A step of the last digit is at most twice as coarse as in the input's own unit.
  const decimals = Math.max(0, input.decimals - Math.floor(Math.log10(2 * slope)))
  return { text: roundTo(converted, decimals).toFixed(decimals), unit }
}

/**
 * Restates some values in other units, and changes `values` to what those rounded figures mean, so
 * that the answer follows from the text. A value keeps its unit if the answer would turn on the
 * last digit of a conversion factor.
 */
export function mixUnits(problem: Problem, random: Random): Map<string, Quantity> {
  const { calculator, values } = problem
  const restated = new Map<string, Quantity>()
  for (const input of calculator.inputs) {
    const value = values.get(input.name)
    const units = otherUnits(input)
    if (input.type !== 'number' || typeof value !== 'number' || units.length === 0) continue
    if (!random.chance(CONVERSION_CHANCE)) continue
    const unit = random.pick(units)
    const quantity = inUnit(input, value, unit)
    const { unit: to = '', analyte } = input
    values.set(input.name, convert(Number(quantity.text), { from: unit, to, analyte }) as number)
    if (isRobust(problem, input, unit)) restated.set(input.name, quantity)
    else values.set(input.name, value)
  }
  return restated
}

function isRobust({ calculator, values, margin }: Problem, input: NumberInput, unit: string) {
  const exact = tryCalculation(calculator, values)
  if (exact instanceof Error) return false
  if (Number.isInteger(Math.log10(toUnit(input, 1, unit) as number))) return true
  const error =
    isExact(calculator) && unit !== '°F' && unit !== '°C' ? THRESHOLD_ERROR : FACTOR_ERROR
  return [1 - error, 1 + error].every((factor) => {
    const moved = new Map(values).set(input.name, (values.get(input.name) as number) * factor)
    const result = tryCalculation(calculator, moved)
    if (result instanceof Error) return false
    if (isExact(calculator)) return result.value === exact.value
    const drift = Math.abs(Number(result.value) - Number(exact.value))
    return drift <= SHARE_OF_MARGIN * margin(Number(exact.value))
  })
}

function toUnit({ unit: from = '', analyte }: NumberInput, value: number, to: string) {
  return convert(value, { from, to, analyte })
}
