import { MedjudgeError } from '../../core/errors.js'
import type { Calculator, Input, Interval, NumberInput } from '../calculator.js'
import { isoDate } from '../dates.js'
import { type Calculation, evaluate } from '../evaluate.js'
import type { Value } from '../expression/compile.js'
import { roundTo, tidy } from '../rounding.js'

/** A patient as formulas see it: numbers in the inputs' own units, and dates as counts of days. */
export type Values = Map<string, Value>

/** The values that a chart could show: `first` to `last`, in steps of 1 / `scale`. */
export function gridOf({ range, decimals }: NumberInput, within: Interval = range) {
  const scale = 10 ** decimals
  const first = Math.ceil(tidy(within[0] * scale))
  return { first, last: Math.max(first, Math.floor(tidy(within[1] * scale))), scale }
}

export function charted(input: NumberInput, value: number): number {
  return roundTo(value, input.decimals)
}

/** As a request would give them. */
export function toInputs(inputs: Input[], values: Values): Record<string, Value> {
  return Object.fromEntries(
    inputs.flatMap(({ name, type }) => {
      const value = values.get(name)
      if (value === undefined) return []
      return [[name, type === 'date' ? isoDate(value as number) : value]]
    }),
  )
}

/** The calculation, or the engine's reason for refusing the patient. */
export function tryCalculation(
  calculator: Calculator,
  values: Values,
): Calculation | MedjudgeError {
  try {
    return evaluate(calculator, toInputs(calculator.inputs, values))
  } catch (error) {
    if (error instanceof MedjudgeError) return error
    throw error
  }
}
