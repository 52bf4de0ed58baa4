import { buildInput } from '../build-input.js'
import type { Calculator, Input, Interval } from '../calculator.js'
import { inputDictionary } from '../dictionary.js'
import { inSharedUnit, isShared } from './shared-inputs.js'

export type Sex = 'female' | 'male'

/** Whom a calculator is for, as far as its file shows. */
export interface Population {
  adult: boolean
  /** Set when it suits one sex alone. */
  sex: Sex | undefined
  /** An age and a sex for the story, where the calculator has none and none could contradict it. */
  extras: Input[]
}

const CHILD =
  /p(a?)ediatric|neonat|newborn|infant|child(?!-(pugh|turcotte))|adolescen|\bbirth ?weight|\bboy|\bgirl/i
const AGE = /\bage[ds]?\b|\byears\b|\bold(er)?\b|elderly|menopaus|birth/i
const SEX = /\bsex\b|gender|\b(fe)?males?\b|\b(wo)?m[ae]n\b/i
const OBSTETRIC = /obstetric|pregnan|fetal|gestation|maternal|amniotic/i
const FEMALE = /gyn(a?)ecolog|ovar|uter(us|ine)|breast|menopaus|mammo/i
const MALE = /prostat|testic|testosterone|semen|sperm/i
const GERIATRIC = /geriatric|frail|\bfalls?\b|dementia|prostat/i
const NO_PATIENT = /statistic|epidemiolog|diagnostic test|evidence/i
const PREGNANCY = /pregnan|postpartum|peripartum|eclampsia/i

const OBSTETRIC_AGES: Interval = [19, 42]
const GERIATRIC_AGES: Interval = [60, 88]
const ADULT_AGES: Interval = [34, 82]

export function findPopulation(calculator: Calculator): Population {
  const { inputs, name, specialty, citation } = calculator
  const title = `${specialty} ${name}`
  const asked = inputs.map(wordsOf).join(' ')
  const age = inputs.find((input) => input.name === 'age')
  const adult =
    age?.type === 'number' && isShared(age)
      ? (inSharedUnit(age, age.range[0]) ?? 0) >= 15
      : !CHILD.test(title) && !hasChildsBody(inputs)
  const needed = inputs.find(
    (input) => input.type !== 'boolean' && !input.optional && input.onlyFor,
  )
  const isObstetric = OBSTETRIC.test(title)
  const byTitle =
    isObstetric || FEMALE.test(title) ? 'female' : MALE.test(title) ? 'male' : undefined
  const hasSex = inputs.some((input) => input.name === 'sex')
  const sex = needed?.onlyFor ?? (hasSex ? undefined : byTitle)

  // The words above are English, and say little about a file that cites no source.
  const mayInvent = adult && citation !== undefined && !NO_PATIENT.test(title)
  const extras: Input[] = []
  if (mayInvent && !age && !AGE.test(`${name} ${asked}`.replace(/gestational.age/gi, ''))) {
    const range = isObstetric ? OBSTETRIC_AGES : GERIATRIC.test(title) ? GERIATRIC_AGES : ADULT_AGES
    extras.push(buildInput('age', { range }, inputDictionary()))
  }
  if (mayInvent && !hasSex && (sex || !SEX.test(`${name} ${asked}`))) {
    extras.push(buildInput('sex', {}, inputDictionary()))
  }
  return { adult, sex, extras }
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
