import type { AnswerKind, Tolerance } from '../../core/case.js'
import type { Calculator } from '../calculator.js'
import { dayNumber } from '../dates.js'
import type { Calculation } from '../evaluate.js'
import { roundTo } from '../rounding.js'
import { isKnownUnit } from '../units/convert.js'

/** The case fields that the `calculation` judge reads. */
export interface Answer {
  reference: string
  kind: AnswerKind
  unit?: string
  analyte?: string
  tolerance?: Tolerance
}

/** How far from a decimal result an answer may lie. */
export type Margin = (result: number) => number

/** The judge's default for decimals. */
export const USUAL_TOLERANCE = 0.05
const SIGNIFICANT_DIGITS = 3
const MAX_DECIMALS = 10
const LARGEST_RESULT = 1e12

/** A score with half points is a decimal, but 5% of it would let a wrong sum pass. */
export function isExact({ type, output }: Calculator): boolean {
  return output.kind !== 'decimal' || (type === 'scale' && output.unit === 'points')
}

export function isPlausibleResult({ output }: Calculator, { kind, value }: Calculation): boolean {
  const number =
    typeof value === 'number' ? value : kind === 'date' ? dayNumber(value) : days(value)
  const [low, high] = output.range ?? [-LARGEST_RESULT, LARGEST_RESULT]
  return number !== undefined && number >= low && number <= high
}

export function answerTo(
  calculator: Calculator,
  { kind, value, unit, analyte }: Calculation,
  { margin, relative }: { margin: Margin; relative: number | undefined },
): Answer {
  if (typeof value === 'string') return { reference: value, kind }
  const measure = { ...(unit && isKnownUnit(unit) && { unit }), ...(analyte && { analyte }) }
  if (kind === 'integer') return { reference: String(value), kind, ...measure }
  if (isExact(calculator)) {
    return { reference: String(value), kind, ...measure, tolerance: { absolute: 0 } }
  }
  const decimals = decimalsFor(value, calculator.output.decimals)
  const reference = roundTo(value, decimals).toFixed(decimals)
  if (relative !== undefined) return { reference, kind, ...measure, tolerance: { relative } }
  const allowed = margin(Number(reference))
  if (allowed === USUAL_TOLERANCE * Math.abs(Number(reference)))
    return { reference, kind, ...measure }
  // A result that lies near a half may be rounded either way.
  const absolute = Number(Math.max(allowed, 10 ** -decimals).toPrecision(2))
  return { reference, kind, ...measure, tolerance: { absolute } }
}

export function instructionFor(calculator: Calculator, { kind, reference }: Answer): string {
  const { type, output } = calculator
  const box = 'Reason step by step, then put the final answer in \\boxed{}'
  if (kind === 'date') return `${box}, as YYYY-MM-DD.`
  if (kind === 'gestational-age') return `${box}, in weeks and days.`
  if (type === 'scale' && output.unit === 'points') return `${box}.`
  const decimals = reference.split('.')[1]?.length ?? 0
  const places = `${decimals} decimal place${decimals === 1 ? '' : 's'}`
  const unit = output.unit ? `, in ${output.unit}` : ''
  return `${box}${unit}, rounded to ${decimals === 0 ? 'a whole number' : places}.`
}

/** Enough that rounding uses little of the tolerance: 0.044 is not 0.04. */
function decimalsFor(value: number, usual: number): number {
  if (value === 0) return usual
  const needed = SIGNIFICANT_DIGITS - 1 - Math.floor(Math.log10(Math.abs(value)))
  return Math.min(MAX_DECIMALS, Math.max(usual, needed))
}

function days(weeksAndDays: string): number {
  const [weeks = 0, rest = 0] = weeksAndDays.match(/-?\d+/g)?.map(Number) ?? []
  return 7 * weeks + rest
}
