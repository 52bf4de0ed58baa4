import { fieldError, shortName } from '../../core/parse.js'
import type { Calculator } from '../calculator.js'
import type { CalculatorLibrary } from '../library.js'
import { builtinCalculators } from '../load.js'
import { findConditions } from './conditions.js'
import type { StreamOptions } from './options.js'
import { otherUnits } from './other-units.js'

type Filter = [field: keyof StreamOptions, keeps: (calculator: Calculator) => boolean]

const FEWEST_CONDITIONS = 2

/** The calculators that a stream draws from, in order of id. */
export function selectCalculators(
  library: CalculatorLibrary,
  options: StreamOptions,
): Calculator[] {
  const { ids, specialties, type } = options
  const listed = ids ? matchIds(library, ids) : library.ids
  const own = options.custom_only ? listed.filter((id) => !builtinCalculators().has(id)) : listed
  if (own.length === 0) throw fieldError('invalid_request', 'custom_only', 'leaves no calculator')
  let chosen = own.map((id) => library.get(id))
  const wanted = specialties && matchSpecialties(library, specialties)
  // A calculator that is asked for by name stays, even if a difficulty has no hold on it.
  const named = new Set(ids)
  const filters: Filter[] = [
    ['specialties', ({ specialty }) => wanted?.includes(specialty) ?? true],
    ['type', (calculator) => calculator.type === type],
    ['mixed_units', (calculator) => named.has(calculator.id) || hasOtherUnits(calculator)],
    [
      'multi_condition',
      (each) => named.has(each.id) || findConditions(each).count >= FEWEST_CONDITIONS,
    ],
  ]
  for (const [field, keeps] of filters) {
    if (options[field]) chosen = chosen.filter(keeps)
    if (chosen.length === 0) throw fieldError('invalid_request', field, 'leaves no calculator')
  }
  return chosen
}

export function hasOtherUnits({ inputs }: Calculator): boolean {
  return inputs.some((input) => otherUnits(input).length > 0)
}

function matchIds(library: CalculatorLibrary, patterns: string[]): string[] {
  const matches = patterns.flatMap((pattern, index) => {
    const field = `ids[${index}]`
    if (!pattern.endsWith('*')) return knownId(library, pattern, field)
    const found = library.ids.filter((id) => id.startsWith(pattern.slice(0, -1)))
    if (found.length > 0) return found
    throw fieldError('invalid_request', field, `no calculator's id matches ${shortName(pattern)}`)
  })
  return [...new Set(matches)].sort()
}

/** The request is at fault, not the route, so this is no 404. */
function knownId(library: CalculatorLibrary, id: string, field: string): string {
  try {
    return library.get(id).id
  } catch (error) {
    throw library.has(id) ? error : fieldError('invalid_request', field, (error as Error).message)
  }
}

function matchSpecialties(library: CalculatorLibrary, given: string[]): string[] {
  const plain = (name: string) => name.toLowerCase().replace(/[\s_]+/g, '-')
  const known = [...new Set(library.list().map(({ specialty }) => specialty))].sort()
  return [...new Set(given)].flatMap((name) => {
    const found = known.filter((each) => plain(each) === plain(name))
    if (found.length > 0) return found
    const field = `specialties[${given.indexOf(name)}]`
    throw fieldError('invalid_request', field, `must be one of ${known.join(', ')}`)
  })
}
