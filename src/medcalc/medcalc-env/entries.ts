import { MedjudgeError } from '../../core/errors.js'
import { parseJson } from '../../core/json.js'
import { parseWith } from '../../core/parse.js'
import { buildCalculator } from '../build.js'
import type { LibraryEntry } from '../library.js'
import { type Config, configSchema, headSchema } from './schema.js'
import { translateEquation, translateScale } from './translate.js'

const LIMITS = { max_json_depth: 32, max_json_values: 10_000_000 }

const TABLES = [
  { table: 'equation', prefix: 'medcalc-env-formula', translate: translateEquation },
  { table: 'scale', prefix: 'medcalc-env-scale', translate: translateScale },
] as const

/**
 * The calculators in a config file of MedCalc-Env. An entry that cannot be read is reported and
 * left out, since one fault in someone else's 700 entries should not cost a user the others.
 */
export function medcalcEnvEntries(
  path: string,
  text: string,
  warn: (message: string) => void = (message) => process.emitWarning(message),
): LibraryEntry[] {
  const config = readConfig(path, text)
  const faults: string[] = []
  const entries = TABLES.flatMap(({ table, prefix, translate }) =>
    Object.entries(config[table]).flatMap(([name, entry], place): LibraryEntry[] => {
      const origin = `${path}: ${table} ${name}`
      try {
        const { id: number = place + 1, category } = parseWith(headSchema, entry)
        const placement = { id: `${prefix}-${number}`, specialty: category?.trim() || 'custom' }
        const source = translate(name, entry, config)
        const calculator = buildCalculator(source, placement)
        const content = JSON.stringify([placement, source])
        return [{ id: placement.id, origin, content, build: () => calculator }]
      } catch (error) {
        if (!(error instanceof MedjudgeError)) throw error
        faults.push(`${origin} is left out: ${error.message}`)
        return []
      }
    }),
  )
  if (entries.length === 0) {
    const empty = `${path}: a .json file must be a MedCalc-Env config, with an equation or a scale`
    throw new MedjudgeError('invalid_config', faults[0] ?? empty)
  }
  for (const fault of faults) warn(fault)
  return entries
}

function readConfig(path: string, text: string): Config {
  try {
    return parseWith(configSchema, parseJson(text, LIMITS))
  } catch (cause) {
    throw new MedjudgeError('invalid_config', `${path}: ${(cause as Error).message}`, { cause })
  }
}
