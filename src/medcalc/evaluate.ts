import type { AnswerKind } from '../core/case.js'
import { fieldError } from '../core/parse.js'
import { findBand } from './bands.js'
import type { Calculator, Output, PointItem } from './calculator.js'
import { isCalendarDay, isoDate, weeksAndDays } from './dates.js'
import { type Expression, UndefinedResult } from './expression/compile.js'
import { Patient } from './patient.js'
import { roundTo, tidy } from './rounding.js'

export interface Step {
  label: string
  /** The rule that was applied, and the values that it read. */
  working: string
  value: number | boolean | string
  unit?: string
}

export interface Calculation {
  id: string
  kind: AnswerKind
  /** An unrounded number, a date as `2024-10-07`, or a gestational age as `34 weeks 3 days`. */
  value: number | string
  unit?: string
  analyte?: string
  /** The value as a chart would show it: rounded, with its unit. */
  text: string
  interpretation?: string
  /** Inputs that were left out and took their default. */
  assumed: string[]
  steps: Step[]
}

interface EvaluateOptions {
  /** Where the inputs stand in the request, for errors. */
  field?: string
}

/** Throws `invalid_request`, naming the input, for anything missing, unknown or impossible. */
export function evaluate(
  calculator: Calculator,
  inputs: Record<string, unknown>,
  { field = 'inputs' }: EvaluateOptions = {},
): Calculation {
  try {
    return work(calculator, new Patient(calculator, inputs, field))
  } catch (error) {
    if (!(error instanceof UndefinedResult)) throw error
    const cause = `${calculator.id} is undefined for these values of ${error.names.join(', ')}`
    throw fieldError('invalid_request', field, cause)
  }
}

function work(calculator: Calculator, patient: Patient): Calculation {
  const { id, formula, output, interpretation } = calculator
  const steps = patient.conversions.map(
    ({ input, original }): Step => ({
      label: input.label,
      working: `converted from ${original}`,
      value: patient.get(input.name),
      unit: input.type === 'number' ? input.unit : undefined,
    }),
  )

  for (const { name, label, formula, unit } of calculator.steps) {
    const number = tidy(formula.evaluate(patient))
    const value = formula.type === 'boolean' ? number === 1 : number
    steps.push({ label, working: `${name} = ${explain(formula, patient)}`, value, unit })
    patient.set(name, value)
  }

  if (calculator.type === 'scale') {
    const items = calculator.points.map((item) => award(item, patient))
    patient.set('total', tidy(items.reduce((sum, { value }) => sum + value, 0)))
    steps.push(...items)
  }

  const exact = tidy(formula.evaluate(patient))
  const number = output.kind === 'decimal' ? exact : roundTo(exact)
  if (!isPresentable(number, output)) throw new UndefinedResult(formula.names)
  const value = present(number, output)
  const { kind, unit, analyte } = output
  const working = formula.source === 'total' ? 'the sum of the points' : explain(formula, patient)
  steps.push({ label: output.label, working, value, unit })
  return {
    id,
    kind,
    value,
    unit,
    analyte,
    text:
      typeof value === 'string' ? value : `${roundTo(value, output.decimals)} ${unit ?? ''}`.trim(),
    interpretation: interpretation && findBand(interpretation, number).outcome,
    assumed: patient.assumed,
    steps,
  }
}

function award(
  { label, when, points = 0, of, bands }: PointItem,
  patient: Patient,
): Step & { value: number } {
  const step = (working: string, value: number) => ({ label, working, value, unit: 'points' })
  if (when && !when.evaluate(patient)) return step(explain(when, patient), 0)
  if (!of) return step(when ? explain(when, patient) : 'always', points)
  const value = tidy(of.evaluate(patient))
  if (!bands) return step(explain(of, patient), value)
  const { text, outcome } = findBand(bands, value)
  return step(
    `${explain(of, patient)}; ${text === 'else' ? 'in no other band' : `band ${text}`}`,
    outcome,
  )
}

function explain({ source, names }: Expression, patient: Patient): string {
  const values = names.map((name) => `${name} = ${patient.show(name)}`).join(', ')
  if (names.length === 0) return source
  return source === names[0] ? values : `${source}, where ${values}`
}

function isPresentable(value: number, { kind }: Output): boolean {
  if (kind === 'date') return isCalendarDay(value)
  return kind !== 'gestational-age' || value >= 0
}

function present(value: number, { kind }: Output): number | string {
  if (kind === 'date') return isoDate(value)
  return kind === 'gestational-age' ? weeksAndDays(value) : value
}
