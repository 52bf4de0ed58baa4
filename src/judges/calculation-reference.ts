import { BOX_MARKS } from '../answers/box.js'
import { ageMentions, dateMentions, readDate, readGestationalAge } from '../answers/calendar.js'
import { findCommitments } from '../answers/commitments.js'
import type { Reading } from '../answers/final-answer.js'
import { plainText } from '../answers/plain-text.js'
import { quantityReader } from '../answers/quantity.js'
import { quantityMentions } from '../answers/quantity-mentions.js'
import type { AnswerKind, CalculatorCall, Case, Tolerance } from '../core/case.js'
import { fieldError } from '../core/parse.js'
import { evaluate } from '../medcalc/evaluate.js'
import type { CalculatorLibrary } from '../medcalc/library.js'
import { findAnalyte } from '../medcalc/units/analytes.js'
import { unitSystem } from './calculation-units.js'
import { requireReferences } from './exact-score.js'

/** What a case accepts. Dates and gestational ages are counts of days. */
export interface Target {
  kind: AnswerKind
  values: number[]
  unit: string | undefined
  analyte: string | undefined
  tolerance: Tolerance
}

const EXACT: Tolerance = { absolute: 0 }
const MEDCALC_BENCH_TOLERANCE: Tolerance = { relative: 0.05 }
const POINTS = /^(?:points?|pts?|score)$/i
const WEEKS_AND_DAYS =
  /\d[ -]?(?:weeks?|wks?|w)(?![a-z])|weeks['"]? ?:|^\d\d ?\+ ?\d|^\(\d+, ?\d\)$/i

export function calculationTarget(judgedCase: Case, calculators: CalculatorLibrary): Target {
  const { calculator, analyte } = judgedCase
  if (analyte !== undefined && !findAnalyte(analyte))
    throw fieldError('invalid_request', 'analyte', 'is not a known analyte')
  const target = calculator
    ? computedTarget(judgedCase, calculator, calculators)
    : givenTarget(judgedCase)
  checkTolerance(target)
  return target
}

function computedTarget(
  judgedCase: Case,
  call: CalculatorCall,
  library: CalculatorLibrary,
): Target {
  if (judgedCase.references.length > 0)
    throw fieldError('invalid_request', 'calculator', 'stands in place of reference; send only one')
  if (!library.has(call.id)) unknownCalculator(call.id, library)
  const calculator = library.get(call.id)
  const result = evaluate(calculator, call.inputs, { field: 'calculator.inputs' })
  const { kind } = result
  if (judgedCase.kind && judgedCase.kind !== kind)
    throw fieldError('invalid_request', 'kind', `differs from the calculator's, which is ${kind}`)
  const isExact = kind !== 'decimal' || calculator.type === 'scale'
  const tolerance = judgedCase.tolerance ?? (isExact ? EXACT : MEDCALC_BENCH_TOLERANCE)
  const analyte = judgedCase.analyte ?? result.analyte
  if (typeof result.value === 'string')
    return { kind, values: [daysIn(result.value, kind)], unit: undefined, analyte, tolerance }

  // A result without a unit is a pure number, so that "3 kg" is no answer to it.
  const own = result.unit ?? ''
  const unit = judgedCase.unit ?? own
  const value = unitSystem(unit, analyte).convert(result.value, own, unit)
  if (value === undefined)
    throw fieldError('invalid_request', 'unit', `does not fit the result, in ${own || 'no unit'}`)
  return { kind, values: [value], unit, analyte, tolerance }
}

/** The request is at fault, not the route, so this is no 404. */
function unknownCalculator(id: string, library: CalculatorLibrary): void {
  try {
    library.get(id)
  } catch (error) {
    throw fieldError('invalid_request', 'calculator.id', (error as Error).message)
  }
}

function givenTarget(judgedCase: Case): Target {
  const { analyte } = judgedCase
  const references = requireReferences(judgedCase)
  const calendarKind = judgedCase.kind ?? calendarKindOf(references[0], judgedCase.unit)
  if (calendarKind === 'date' || calendarKind === 'gestational-age') {
    const values = references.map((reference) => daysIn(reference, calendarKind))
    const tolerance = judgedCase.tolerance ?? EXACT
    return { kind: calendarKind, values, unit: undefined, analyte, tolerance }
  }

  const quantities = references.map((reference) => quantityIn(reference, judgedCase))
  const unit = judgedCase.unit ?? quantities.find((quantity) => quantity.unit)?.unit
  const values = quantities.map(({ value, unit: own }) => {
    const converted = own && unit ? unitSystem(unit, analyte).convert(value, own, unit) : value
    if (converted === undefined)
      throw invalid('has a unit that does not convert to the unit wanted')
    return converted
  })
  const isWhole = quantities.every(({ value, slack }) => Number.isInteger(value) && slack === 0.5)
  const kind = judgedCase.kind ?? numberKind(judgedCase, isWhole, unit)
  if (kind === 'integer' && !values.every(Number.isInteger))
    throw invalid('is not a whole number, though kind is integer')
  const isExact = kind === 'integer' || POINTS.test(unit ?? '')
  const tolerance = judgedCase.tolerance ?? (isExact ? EXACT : MEDCALC_BENCH_TOLERANCE)
  return { kind, values, unit, analyte, tolerance }
}

function calendarKindOf(reference: unknown, unit: string | undefined): AnswerKind | undefined {
  if (typeof reference !== 'string') return undefined
  const text = plainText(reference).replace(BOX_MARKS, '')
  if (dateMentions(text).length > 0) return 'date'
  const isAge = !unit && WEEKS_AND_DAYS.test(text) && !/\d\.\d/.test(text)
  return isAge && ageMentions(text).length > 0 ? 'gestational-age' : undefined
}

function numberKind(judgedCase: Case, isWhole: boolean, unit: string | undefined): AnswerKind {
  if (!isWhole) return 'decimal'
  if (!judgedCase.tolerance && judgedCase.references.some((each) => typeof each === 'number'))
    throw fieldError(
      'invalid_reference',
      'reference',
      'is a whole JSON number, which may be an exact score or a decimal such as 25.0; add kind or tolerance',
    )
  return unit === undefined || POINTS.test(unit) ? 'integer' : 'decimal'
}

function daysIn(reference: string | number, kind: AnswerKind): number {
  const text = String(reference)
  if (kind === 'date') return required(readDate(text), 'a date, such as 2024-03-05')
  return required(readGestationalAge(text), 'a gestational age, such as 29 weeks 3 days')
}

function quantityIn(reference: string | number, { unit, analyte, kind }: Case) {
  if (typeof reference === 'number') return { value: reference, slack: 0.5, unit: undefined }
  const options = { units: unitSystem(unit, analyte), isScore: kind === 'integer' }
  const text = plainText(reference)
  // A response may show its working, but in a reference a second number is a doubt.
  if (findCommitments(text).length === 0 && quantityMentions(text, options).length > 1)
    throw invalid('holds more than one number; send one, a list, or a tolerance')
  return required(quantityReader(options)(reference), 'a number')
}

function required<Value>(reading: Reading<Value>, wanted: string): Value {
  if ('value' in reading) return reading.value
  throw invalid(
    reading.missing === 'hedged'
      ? 'is not one definite value; send one, a list, or a tolerance'
      : `cannot be read as ${wanted}`,
  )
}

function checkTolerance({ kind, values, tolerance }: Target): void {
  const refuse = (cause: string): Error => fieldError('invalid_request', 'tolerance', cause)
  if (kind === 'date' && !('absolute' in tolerance))
    throw refuse('for a date is {absolute}, in days')
  if (
    'min' in tolerance &&
    !values.some((value) => tolerance.min <= value && value <= tolerance.max)
  )
    throw refuse('does not contain the reference')
}

function invalid(cause: string): Error {
  return fieldError('invalid_reference', 'reference', cause)
}
