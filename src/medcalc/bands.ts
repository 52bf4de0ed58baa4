import { fieldError } from '../core/parse.js'
import type { Band } from './calculator.js'
import { COMPARISONS } from './expression/functions.js'

const BAND = /^(<=|>=|==|<|>) *(-?\d+(?:\.\d+)?)$/

/** The first band that matches wins. A final `else` is required, so no value falls in a gap. */
export function buildBands<Outcome>(
  table: Record<string, Outcome>,
  field: string,
): Band<Outcome>[] {
  if (Object.keys(table).at(-1) !== 'else') {
    throw fieldError('invalid_config', field, 'the last band must be else')
  }
  const bands = Object.entries(table).map(([text, outcome]): Band<Outcome> => {
    if (text === 'else') return { text, outcome, matches: () => true }
    const [, operator = '', number] = BAND.exec(text) ?? []
    const holds = COMPARISONS[operator]
    if (!holds)
      throw fieldError('invalid_config', field, `write '${text}' like '>= 65' or '< 7.35'`)
    const threshold = Number(number)
    return { text, outcome, threshold, matches: (value) => holds(value, threshold) }
  })

  const probes = bands.flatMap(({ threshold: at = 0 }) => {
    const step = 1e-7 * (Math.abs(at) + 1)
    return [at - step, at, at + step]
  })
  const reached = new Set(probes.map((probe) => findBand(bands, probe)))
  const hidden = bands.find((band) => !reached.has(band))
  if (hidden) {
    throw fieldError('invalid_config', field, `earlier bands leave no value for '${hidden.text}'`)
  }
  return bands
}

export function findBand<Outcome>(bands: Band<Outcome>[], value: number): Band<Outcome> {
  return bands.find((band) => band.matches(value)) as Band<Outcome>
}
