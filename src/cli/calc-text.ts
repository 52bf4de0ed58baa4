import type { Calculator, Input } from '../medcalc/calculator.js'
import { describeInput, describeWorking } from '../medcalc/describe-rule.js'
import type { Calculation, Step } from '../medcalc/evaluate.js'
import { forDisplay } from '../medcalc/rounding.js'

export function listText(calculators: Calculator[]): string {
  const width = Math.max(...calculators.map(({ id }) => id.length))
  const specialties = [...new Set(calculators.map(({ specialty }) => specialty))].sort()
  return specialties
    .flatMap((specialty) =>
      section(
        specialty,
        calculators
          .filter((calculator) => calculator.specialty === specialty)
          .map(({ id, name }) => `${id.padEnd(width)}  ${name}`),
      ),
    )
    .join('\n')
    .trim()
}

export function calculatorText(calculator: Calculator): string {
  const { name, variant, citation, inputs, constraints } = calculator
  return [
    ...[name, variant, citation].filter(Boolean),
    ...section('Inputs', inputs.map(inputLine)),
    ...section(
      'Constraints',
      constraints.map(({ rule }) => rule.source),
    ),
    ...section('Rule', describeWorking(calculator)),
  ].join('\n')
}

export function calculationText({ output }: Calculator, calculation: Calculation): string {
  const { text, interpretation, steps, assumed } = calculation
  return [
    `${output.label}: ${text}${interpretation ? ` (${interpretation})` : ''}`,
    ...section('Steps', steps.flatMap(stepLines)),
    ...section('Left out, so taken as the default', assumed),
  ].join('\n')
}

function section(title: string, lines: string[]): string[] {
  return lines.length === 0 ? [] : ['', title, ...lines.map((line) => `  ${line}`)]
}

function inputLine(input: Input): string {
  const fallback = input.default === undefined ? '' : `; ${shown(input.default)} by default`
  return describeInput(input) + (fallback || (input.optional ? '; optional' : ''))
}

function stepLines({ label, working, value, unit = '' }: Step): string[] {
  const suffix = unit === 'points' && value === 1 ? 'point' : unit
  return [`${label}: ${shown(value)} ${suffix}`.trim(), `    ${working}`]
}

function shown(value: Step['value']): string | number {
  if (typeof value === 'boolean') return value ? 'yes' : 'no'
  return typeof value === 'number' ? forDisplay(value) : value
}
