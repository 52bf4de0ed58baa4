import { fieldError, parseWith } from '../core/parse.js'
import { buildBands } from './bands.js'
import { buildInput } from './build-input.js'
import type { Calculator, Constraint, Input, Output, PointItem } from './calculator.js'
import { inputDictionary } from './dictionary.js'
import { compileExpression, type Expression, type Variable } from './expression/compile.js'
import { ExpressionError } from './expression/parse.js'
import { type CalculatorFile, calculatorFileSchema, type PointEntry } from './format.js'

export interface Placement {
  id: string
  specialty: string
}

/** Checks and compiles a calculator from the contents of its file (a `CalculatorSource`). */
export function buildCalculator(source: unknown, placement: Placement): Calculator {
  const file = parseWith(calculatorFileSchema, source, { code: 'invalid_config' })
  const inputs = Object.entries(file.inputs).map(([name, entry]) =>
    buildInput(name, entry, inputDictionary()),
  )
  const names = new Names(inputs)
  const constraints = [
    ...sharedConstraints(inputs, names),
    ...file.constraints.map(({ rule, message }, index) => ({
      rule: names.condition(rule, `constraints[${index}].rule`),
      message,
    })),
  ]
  const steps = file.steps.map(
    ({ name, label = name.replaceAll('_', ' '), unit, ...step }, index) => {
      const formula = names.compile(step.formula, `steps[${index}].formula`)
      names.declare({ name, label, type: formula.type }, `steps[${index}].name`)
      return { name, label, formula, unit }
    },
  )
  const points = file.points?.map((entry, index) => buildItem(entry, names, `points[${index}]`))
  if (points) names.declare({ name: 'total', label: 'Total', type: 'number' }, 'points')
  else if (!file.formula) throw fault('formula', 'is required when there are no points')

  return {
    ...placement,
    name: file.name,
    type: points ? 'scale' : 'formula',
    variant: file.variant,
    citation: file.citation,
    medcalcEnv: file.medcalc_env ?? { formulas: [], scales: [] },
    inputs,
    constraints,
    steps,
    points: points ?? [],
    formula: names.compile(file.formula ?? 'total', 'formula'),
    output: buildOutput(file, inputs),
    interpretation: file.interpretation && buildBands(file.interpretation, 'interpretation'),
    examples: file.examples,
  }
}

type Named = Variable & { name: string; label: string }

/** What expressions may mention at this point of the file. */
class Names {
  readonly variables = new Map<string, Named>()

  constructor(inputs: Input[]) {
    for (const input of inputs) {
      this.variables.set(input.name, input.type === 'date' ? { ...input, type: 'number' } : input)
    }
  }

  declare(variable: Named, field: string): void {
    if (this.variables.has(variable.name)) throw fault(field, `the name ${variable.name} is taken`)
    this.variables.set(variable.name, variable)
  }

  compile(source: string, field: string): Expression {
    try {
      return compileExpression(source, this.variables)
    } catch (error) {
      throw error instanceof ExpressionError ? fault(field, error.message) : error
    }
  }

  condition(source: string, field: string): Expression {
    const expression = this.compile(source, field)
    if (expression.type !== 'boolean') throw fault(field, 'must be a condition, such as age >= 65')
    return expression
  }
}

/** A dictionary rule holds wherever all of its inputs appear, unless a unit was changed. */
function sharedConstraints(inputs: Input[], names: Names): Constraint[] {
  const { constraints, inputs: entries } = inputDictionary()
  const unchanged = new Set(
    inputs
      .filter((input) => input.shared === input.name)
      .filter((input) => input.type !== 'number' || input.unit === entries[input.name]?.unit)
      .map((input) => input.name),
  )
  return constraints
    .filter(({ rule }) =>
      rule
        .match(/(?<!')\b\w+\b/g)
        ?.every((word) => unchanged.has(word) || !Object.hasOwn(entries, word)),
    )
    .map(({ rule, message }) => ({ rule: names.condition(rule, 'constraints'), message }))
}

function buildItem(entry: PointEntry, names: Names, field: string): PointItem {
  if ((entry.points === undefined) === (entry.of === undefined) || (entry.bands && !entry.of)) {
    throw fault(field, 'needs either points or of; bands go with of')
  }
  const when = entry.when === undefined ? undefined : names.condition(entry.when, `${field}.when`)
  const of = entry.of === undefined ? undefined : names.compile(entry.of, `${field}.of`)
  const label = entry.label ?? names.variables.get(entry.of ?? entry.when ?? '')?.label
  if (!label) throw fault(`${field}.label`, 'is required unless the item is a single name')
  const bands = entry.bands && buildBands(entry.bands, `${field}.bands`)
  return { label, when, points: entry.points, of, bands }
}

function buildOutput({ name, points, formula, output }: CalculatorFile, inputs: Input[]): Output {
  const isSum = points !== undefined && formula === undefined
  const awards = (points ?? []).flatMap((item) => [
    item.points ?? 0,
    ...Object.values(item.bands ?? {}),
  ])
  // Rounding a sum of half points would change the score without anyone having asked for it.
  const isWhole = isSum && awards.every(Number.isInteger) && !hasFractionalOption(inputs)
  const kind = output.kind ?? (isWhole ? 'integer' : 'decimal')
  return {
    ...output,
    label: output.label ?? name,
    kind,
    unit: output.unit ?? (isSum ? 'points' : undefined),
    decimals: kind === 'decimal' ? (output.decimals ?? 2) : 0,
  }
}

function hasFractionalOption(inputs: Input[]): boolean {
  const options = inputs.flatMap((input) => (input.type === 'choice' ? input.options : []))
  return options.some(({ value = 0 }) => !Number.isInteger(value))
}

function fault(field: string, cause: string): Error {
  return fieldError('invalid_config', field, cause)
}
