import type { Calculator, Input, PointItem } from './calculator.js'

/** The whole rule as lines of text: enough to work a case out by hand. */
export function describeRule(calculator: Calculator): string[] {
  return [...calculator.inputs.map(describeInput), ...describeWorking(calculator)]
}

export function describeWorking({ steps, points, formula, output }: Calculator): string[] {
  const unit = (text?: string) => (text ? ` (${text})` : '')
  return [
    ...steps.map((step) => `${step.name}${unit(step.unit)} = ${step.formula.source}`),
    ...points.map(describeItem),
    ...(points.length > 0 ? ['total = the sum of the points'] : []),
    `${output.label}${unit(output.unit)} = ${formula.source}`,
  ]
}

export function describeInput(input: Input): string {
  const head = `${input.name}: ${input.label}`
  switch (input.type) {
    case 'number':
      return input.unit ? `${head}, in ${input.unit}` : head
    case 'boolean':
      return `${head} (yes or no)`
    case 'date':
      return `${head} (a date)`
    case 'choice': {
      const options = input.options.map(({ key, label, value }) => {
        const name = label === key.replaceAll('_', ' ') ? key : `${key} [${label}]`
        return value === undefined ? name : `${name} = ${value}`
      })
      return `${head} (${options.join('; ')})`
    }
  }
}

function describeItem({ label, when, points, of, bands }: PointItem): string {
  const table = bands?.map(({ text, outcome }) => `${text} gives ${outcome}`).join(', ')
  const earned = table ? `by ${of?.source}, first match: ${table}` : (of?.source ?? points)
  return `Points for ${label}: ${earned}${when ? ` if ${when.source}` : ''}`
}
