import { companionsAge, relativesIllness, unrelatedResults } from './distractors.js'
import { type Chart, type Fact, goesWithoutSaying, isNegativelyWorded } from './facts.js'
import type { Random } from './random.js'
import { hasSharedLabel, shortLabel } from './shared-inputs.js'
import { staleValues } from './stale-values.js'

const MOST_DENIALS = 4
const OPENINGS = ['is seen today', 'is assessed today', 'is under review', 'was examined today']
const PRESENT = ['Positive for', 'Documented', 'Present on review', 'Notable for']
const ABSENT = ['Negative for', 'Checked and excluded', 'Not present']
const CURRENT = ['Today', 'Current values', 'At this assessment', 'Now']

/** The facts as a clinical note, among others that do not count. `told` is what it mentions. */
export function writeNote(chart: Chart, facts: Fact[], random: Random) {
  const { isPerson } = chart.patients.population
  const denials = random.shuffled(facts.filter(goesWithoutSaying))
  const unsaid = denials.slice(random.integer(1, MOST_DENIALS))
  const told = facts.filter((fact) => !unsaid.includes(fact))

  const person = told.filter(isAgeOrSex)
  const rest = random.shuffled(told.filter((fact) => !person.includes(fact)))
  const findings = rest.filter(
    ({ input }) => input.type === 'boolean' && !isNegativelyWorded(input),
  )
  const measured = rest.filter(({ input }) => input.type === 'number')
  const others = rest.filter((fact) => !findings.includes(fact) && !measured.includes(fact))
  const labels = (value: boolean) =>
    findings.filter((fact) => fact.value === value).map(({ input }) => input.label)
  const results = [...measurements(measured, random), ...unrelatedResults(chart, random)]

  const sentences = [
    ...sentence(random.pick(PRESENT), labels(true)),
    ...sentence(random.pick(ABSENT), labels(false)),
    ...others.map(({ input, text }) => `${input.label}: ${text}.`),
    ...sentence(isPerson ? random.pick(CURRENT) : 'It reports', random.shuffled(results)),
    ...relativesIllness(chart, facts, random),
    ...companionsAge(chart, random),
    ...staleValues(chart, told, random),
  ]
  const opening = isPerson
    ? `${introduce(person)} ${random.pick(OPENINGS)}.`
    : 'A study is being appraised.'
  return { text: [opening, ...random.shuffled(sentences)].join(' '), told }
}

function isAgeOrSex({ input, value }: Fact): boolean {
  if (!hasSharedLabel(input)) return false
  if (input.name === 'sex') return value === 'female' || value === 'male'
  const isInYears = input.type === 'number' && input.unit === 'years' && input.decimals === 0
  return input.name === 'age' && isInYears && value !== 0
}

function introduce(person: Fact[]): string {
  const find = (name: string) => person.find(({ input }) => input.name === name)?.value
  const age = find('age') as number | undefined
  const sex = find('sex') as 'female' | 'male' | undefined
  if (age === undefined) return sex ? `A ${sex} patient` : 'The patient'
  const nouns = age < 18 ? { female: 'girl', male: 'boy' } : { female: 'woman', male: 'man' }
  const article = /^(8\d?|11|18)$/.test(String(age)) ? 'An' : 'A'
  return `${article} ${age}-year-old ${sex ? nouns[sex] : 'patient'}`
}

function measurements(facts: Fact[], random: Random): string[] {
  const [systolic, diastolic] = ['SBP', 'DBP'].map((short) =>
    facts.find(({ input }) => shortLabel(input) === short && input.type === 'number'),
  )
  const isPaired = [systolic, diastolic].every((fact) => fact?.text.endsWith(' mmHg'))
  const singles = facts
    .filter((fact) => !isPaired || (fact !== systolic && fact !== diastolic))
    .map(({ input, text }) => {
      const short = random.chance(0.7) ? shortLabel(input) : undefined
      // After a label that ends in a digit, only a mark shows where the value begins.
      return short
        ? `${short} ${text}`
        : `${input.label}${/\d$/.test(input.label) ? ' =' : ''} ${text}`
    })
  return isPaired ? [`BP ${systolic?.value}/${diastolic?.text}`, ...singles] : singles
}

function sentence(heading: string, items: string[]): string[] {
  return items.length > 0 ? [`${heading}: ${items.join('; ')}.`] : []
}
