import type { z } from 'zod'
import { buildCalculator } from '../../../src/medcalc/build.js'
import { streamOptions } from '../../../src/medcalc/cases/options.js'
import { CaseStream } from '../../../src/medcalc/cases/stream.js'
import type { CalculatorSource } from '../../../src/medcalc/format.js'
import { CalculatorLibrary } from '../../../src/medcalc/library.js'
import { builtinCalculators } from '../../../src/medcalc/load.js'

export function take(
  count: number,
  options: z.input<typeof streamOptions> = {},
  library = builtinCalculators(),
) {
  const stream = new CaseStream(library, streamOptions.parse(options))
  return Array.from({ length: count }, (_, index) => stream.at(index))
}

export function inputsOf(...call: Parameters<typeof take>) {
  return take(...call).map(({ details }) => details.inputs as Record<string, never>)
}

export function questionsOf(...call: Parameters<typeof take>) {
  return take(...call).map((generated) => generated.case.question)
}

/** A library of one calculator, whose id is `own`. */
export function own(source: Partial<CalculatorSource>, specialty = 'custom'): CalculatorLibrary {
  const file = { format: 1, name: 'Own rule', ...source }
  const build = () => buildCalculator(file, { id: 'own', specialty })
  return new CalculatorLibrary([
    { id: 'own', origin: 'test', content: JSON.stringify(file), build },
  ])
}
