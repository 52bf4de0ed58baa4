import { type Calculator, type Input, isRequired } from './calculator.js'
import { describeRule } from './describe-rule.js'
import { alternativeUnits } from './units/convert.js'

/** What a listing shows of a calculator. */
export function summarize({ id, name, specialty, type, output, inputs }: Calculator) {
  const { kind, unit } = output
  return { id, name, specialty, type, kind, unit, inputs: inputs.map((input) => input.name) }
}

/** All that a caller needs in order to use a calculator, or to check it. */
export function detail(calculator: Calculator) {
  const { variant, citation, inputs, constraints, output, examples } = calculator
  return {
    ...summarize(calculator),
    variant,
    citation,
    analyte: output.analyte,
    inputs: inputs.map(detailInput),
    constraints: constraints.map(({ rule }) => rule.source),
    rule: describeRule(calculator),
    examples,
  }
}

function detailInput(input: Input) {
  const { name, label, type } = input
  const common = { name, label, type, required: isRequired(input), default: input.default }
  if (input.type === 'choice') return { ...common, options: input.options }
  if (input.type !== 'number') return common
  const { unit, analyte, range, limits, integer } = input
  const other_units = unit ? alternativeUnits(unit, analyte) : []
  return { ...common, unit, other_units, analyte, range, limits, integer }
}
