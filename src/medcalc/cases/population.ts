import { buildInput } from '../build-input.js'
import { type Calculator, type Input, type Interval, isRequired } from '../calculator.js'
import { inputDictionary } from '../dictionary.js'
import { inSharedUnit, isShared } from './shared-inputs.js'

export type Sex = 'female' | 'male'

/** Whom a calculator is for, as far as its file shows. */
export interface Population {
  /** False for a calculation about a study or a test. */
  isPerson: boolean
  adult: boolean
  /** Set when it suits one sex alone. */
  sex: Sex | undefined
  /** An age and a sex for the story, where the calculator has none and none could contradict it. */
  extras: Input[]
}

const CHILD =
  /p(a?)ediatric|neonat|newborn|infant|child(?!-(pugh|turcotte))|adolescen|\bbirth ?weight|\bboy|\bgirl/i
const AGE = /\bage[ds]?\b|\byears\b|\bold(er)?\b|elderly|menopaus|birth/i
const SEX = /\bsex\b|gender|\b(fe)?males?\b|\b(wo)?m[ae]n\b|androgen|testosterone/i
const OBSTETRIC = /obstetric|pregnan|fetal|gestation|maternal|amniotic|vaginosis/i
const FEMALE = /gyn(a?)ecolog|ovar|uter(us|ine)|breast|menopaus|mammo/i
const MALE = /prostat|testic|semen|sperm/i
const GERIATRIC = /geriatric|frail|\bfalls?\b|dementia|prostat/i
const NO_PATIENT = /statistic|epidemiolog|diagnostic test|evidence|prevalence|likelihood ratio/i
const PREGNANCY = /pregnan|postpartum|peripartum|eclampsia/i

const OBSTETRIC_AGES: Interval = [19, 42]
const GERIATRIC_AGES: Interval = [60, 88]
const ADULT_AGES: Interval = [34, 82]

export function findPopulation(calculator: Calculator): Population {
  const { inputs, name, specialty, citation } = calculator
  const measured = inputs.filter(({ type }) => type === 'number').map(({ label }) => label)
  const subject = [specialty, name, ...measured].join(' ')
  const age = inputs.find((input) => input.name === 'age')
  const hasSex = inputs.some((input) => input.name === 'sex')
  const isPerson = !NO_PATIENT.test(subject)
  const adult =
    age?.type === 'number' && isShared(age)
      ? (inSharedUnit(age, age.range[0]) ?? 0) >= 15
      : isPerson && !CHILD.test(subject) && !hasChildsBody(inputs)
  const needed = inputs.find(
    (input) => input.type !== 'boolean' && isRequired(input) && input.onlyFor,
  )
  const sex = needed?.onlyFor ?? (hasSex ? undefined : impliedSex(subject))

  // The words above are English, and say little about a file that cites no source.
  const mayInvent = adult && citation !== undefined
  const said = textOf(calculator).replace(/gestational.age/gi, '')
  const extras: Input[] = []
  if (mayInvent && !age && !AGE.test(said)) {
    extras.push(buildInput('age', { range: impliedAges(subject) }, inputDictionary()))
  }
  if (mayInvent && !hasSex && (sex || !SEX.test(said))) {
    extras.push(buildInput('sex', {}, inputDictionary()))
  }
  return { isPerson, adult, sex, extras }
}

function impliedSex(subject: string): Sex | undefined {
  if (OBSTETRIC.test(subject) || FEMALE.test(subject)) return 'female'
  return MALE.test(subject) ? 'male' : undefined
}

function impliedAges(subject: string): Interval {
  if (OBSTETRIC.test(subject)) return OBSTETRIC_AGES
  return GERIATRIC.test(subject) ? GERIATRIC_AGES : ADULT_AGES
}

/** Everything that a question says about the calculator. */
export function textOf({ name, variant, inputs }: Calculator): string {
  return [name, variant, ...inputs.map(wordsOf)].join(' ')
}

/** Whether a finding means a pregnancy now, which a file need not mark as `only_for: female`. */
export function meansPregnancy(input: Input): boolean {
  const isHistory = /\b(past|previous|prior|history)\b(?! (month|\d))|\b(not|no|non)\b/i
  return input.type === 'boolean' && PREGNANCY.test(input.label) && !isHistory.test(input.label)
}

export function wordsOf(input: Input): string {
  const options = input.type === 'choice' ? input.options.map(({ label }) => label) : []
  return [input.name.replaceAll('_', ' '), input.label, ...options].join(' ')
}

function hasChildsBody(inputs: Input[]): boolean {
  const weight = inputs.find((input) => input.name === 'weight' && isShared(input))
  return weight?.type === 'number' && (inSharedUnit(weight, weight.range[0]) ?? 0) < 30
}
