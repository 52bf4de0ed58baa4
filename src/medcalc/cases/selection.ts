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
  let chosen = listed.map((id) => library.get(id))
  const wanted = specialties?.map((specialty, index) => findSpecialty(library, specialty, index))
  // A calculator that is asked for by name stays, even if a difficulty has no hold on it.
  const named = new Set(ids)
  const filters: Filter[] = [
    ['custom_only', ({ id }) => !builtinCalculators().has(id)],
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
    if (!pattern.endsWith('*')) return library.get(pattern, field).id
    const found = library.ids.filter((id) => id.startsWith(pattern.slice(0, -1)))
    if (found.length > 0) return found
    throw fieldError('not_found', field, `no calculator's id matches ${shortName(pattern)}`)
  })
  return [...new Set(matches)].sort()
}

function findSpecialty(library: CalculatorLibrary, given: string, index: number): string {
  const plain = (name: string) => name.toLowerCase().replace(/[\s_]+/g, '-')
  const known = [...new Set(library.list().map(({ specialty }) => specialty))].sort()
  const found =
    known.find((each) => each === given) ?? known.find((each) => plain(each) === plain(given))
  if (found) return found
  throw fieldError('invalid_request', `specialties[${index}]`, `must be one of ${known.join(', ')}`)
}
