import type { NumberInput } from '../calculator.js'
import { type Chart, type Fact, inWords } from './facts.js'
import { inUnit } from './other-units.js'
import { wordsOf } from './population.js'
import type { Random } from './random.js'
import { shortLabel, usualValues } from './shared-inputs.js'
import { charted } from './values.js'

/** A calculator that compares two times could take an earlier visit for one of them. */
const OTHER_TIMES =
  /baseline|previous|prior|initial|usual|before|earlier|\bpre(\b|op|dialysis)|day \d|change|rise|fall|loss|worst|highest|lowest/i
const UNCHANGING = ['sex', 'age', 'height']
const BUILD = ['weight', 'bmi', 'bsa']
const ACUTE_CARE = ['pao2', 'paco2', 'fio2', 'gcs', 'lactate', 'mean_arterial_pressure']
const EARLIER_VISITS = ['six months ago', 'nine months ago', 'last year', 'two years ago']
const MOST_EARLIER_VALUES = 3
const MAX_BUILD_CHANGE = 0.12

/** Other values of the very inputs that count, each plainly marked as out of date or withdrawn. */
export function staleValues(chart: Chart, told: Fact[], random: Random): string[] {
  const facts = random.shuffled(told.filter(({ input }) => !UNCHANGING.includes(input.name)))
  const visit = random.chance(0.8) ? earlierVisit(chart, facts, random) : []
  return visit.length > 0 ? visit : withdrawnEntry(chart, facts, random)
}

function earlierVisit(chart: Chart, facts: Fact[], random: Random): string[] {
  const { population, calculator } = chart.patients
  const measured = calculator.inputs.filter(({ type }) => type === 'number')
  if (!population.adult || measured.some((input) => OTHER_TIMES.test(wordsOf(input)))) return []
  // One place in all the usual ranges keeps related values, such as two pressures, in step.
  const place = random.next()
  const list = facts.flatMap((fact) => {
    const { input } = fact
    const usual = input.type === 'number' ? usualValues(input) : undefined
    const label = shortLabel(input)
    if (!usual || !label || ACUTE_CARE.includes(input.name)) return []
    const text = numberLike(chart, fact, usual[0] + place * (usual[1] - usual[0]))
    return text === fact.text ? [] : `${label} ${text}`
  })
  if (list.length === 0) return []
  const values = list.slice(0, MOST_EARLIER_VALUES).join('; ')
  return [`At a visit ${random.pick(EARLIER_VISITS)}: ${values}.`]
}

function withdrawnEntry(chart: Chart, facts: Fact[], random: Random): string[] {
  const other = chart.patients.draw(random)
  if (typeof other === 'string') return []
  for (const fact of facts) {
    const { input, value } = fact
    const rival = other.get(input.name)
    if (rival === undefined) continue
    let text = inWords(input, rival)
    if (input.type === 'number') text = numberLike(chart, fact, rival as number)
    if (input.type === 'date') text = inWords(input, (value as number) - random.integer(3, 28))
    if (text === fact.text) continue

    const entry = `"${input.label}: ${text}"`
    const wordings = chart.patients.population.isPerson
      ? [
          `An entry of ${entry} was filed in this chart by mistake and has been withdrawn.`,
          `The referral letter says ${entry}, which proved to be a copying error.`,
          `A draft of this note read ${entry}; that has since been corrected.`,
        ]
      : [`Its abstract gave ${entry}, which an erratum corrected.`]
    return [random.pick(wordings)]
  }
  return []
}

/** Another value for a fact, in the unit in which the fact is shown. */
function numberLike({ restated }: Chart, fact: Fact, wanted: number): string {
  const input = fact.input as NumberInput
  const value = fact.value as number
  const most = BUILD.includes(input.name) ? MAX_BUILD_CHANGE * value : Infinity
  const other = charted(input, Math.min(Math.max(wanted, value - most), value + most))
  return inWords(input, other, inUnit(input, other, restated.get(input.name)?.unit))
}
