import { MedjudgeError } from '../core/errors.js'
import type { Calculator } from './calculator.js'
import { evaluate } from './evaluate.js'
import type { Example } from './format.js'
import type { LibraryEntry } from './library.js'
import { compare } from './rounding.js'

/** Everything wrong with a file, each fault with its path. */
export function checkEntry({ build, origin }: LibraryEntry): string[] {
  try {
    return checkCalculator(build()).map((fault) => `${origin}: ${fault}`)
  } catch (error) {
    if (!(error instanceof MedjudgeError)) throw error
    return [error.message]
  }
}

/** What is wrong with a calculator that loads: examples that fail, and inputs that nothing reads. */
export function checkCalculator(calculator: Calculator): string[] {
  const { inputs, steps, points, formula, examples } = calculator
  const expressions = [
    formula,
    ...steps.map((step) => step.formula),
    ...points.flatMap((item) => [item.when, item.of]),
  ]
  const read = new Set(expressions.flatMap((expression) => expression?.names ?? []))
  return [
    ...inputs
      .filter(({ name }) => !read.has(name))
      .map(({ name }) => `inputs.${name}: is never used`),
    ...examples.flatMap((example, index) => {
      const fault = checkExample(calculator, example)
      return fault ? [`examples[${index}]: ${fault}`] : []
    }),
  ]
}

function checkExample(calculator: Calculator, { inputs, result }: Example): string | undefined {
  try {
    const { value } = evaluate(calculator, inputs)
    return agrees(value, result, calculator) ? undefined : `expected ${result}, calculated ${value}`
  } catch (error) {
    return (error as Error).message
  }
}

/** To the last decimal that the example or the output shows, whichever is finer. */
function agrees(
  value: number | string,
  expected: number | string,
  { output }: Calculator,
): boolean {
  if (typeof value === 'string' || typeof expected === 'string') return value === expected
  const decimals = Math.max(output.decimals, String(expected).split('.')[1]?.length ?? 0)
  return compare(Math.abs(value - expected), 0.5000001 * 10 ** -decimals) <= 0
}
