import type { Input, Interval, NumberInput } from '../calculator.js'
import { type Chart, type Fact, inWords } from './facts.js'
import { inUnit } from './other-units.js'
import { textOf, wordsOf } from './population.js'
import type { Random } from './random.js'
import { shortLabel } from './shared-inputs.js'
import { charted, type Values } from './values.js'

interface Bystander {
  label: string
  range: Interval
  decimals: number
  unit: string
  /** A calculator that speaks of this might read the value, or be contradicted by it. */
  topic: RegExp
}

/** Normal results that have no bearing on most calculations. */
const BYSTANDERS: Bystander[] = [
  { label: 'TSH', range: [0.6, 3.9], decimals: 2, unit: 'mIU/L', topic: /thyro|tsh|myxedema/i },
  { label: 'Vitamin B12', range: [280, 780], decimals: 0, unit: 'pg/mL', topic: /b12|cobalamin/i },
  { label: 'Folate', range: [5, 18], decimals: 1, unit: 'ng/mL', topic: /fol(ate|ic)/i },
  { label: 'Vitamin D', range: [22, 58], decimals: 0, unit: 'ng/mL', topic: /vitamin|calcium/i },
  { label: 'MCV', range: [82, 97], decimals: 0, unit: 'fL', topic: /mcv|corpuscul|red.cell|iron/i },
  { label: 'Ferritin', range: [45, 240], decimals: 0, unit: 'ng/mL', topic: /ferri|iron|inflam/i },
  { label: 'Lipase', range: [14, 58], decimals: 0, unit: 'U/L', topic: /lipase|pancrea|amylase/i },
  { label: 'Mg', range: [1.7, 2.2], decimals: 1, unit: 'mg/dL', topic: /magnes|strong ion/i },
  {
    label: 'Uric acid',
    range: [3.4, 6.4],
    decimals: 1,
    unit: 'mg/dL',
    topic: /uri[ck]|gout|lysis/i,
  },
  {
    label: 'CK',
    range: [45, 170],
    decimals: 0,
    unit: 'U/L',
    topic: /kinase|rhabdo|trauma|infarct/i,
  },
]

/** Illnesses that a relative may have in place of the patient. */
const FAMILIAL: [finding: RegExp, illness: string][] = [
  [/diabetes/i, 'type 2 diabetes'],
  [/(?<!pulmonary |portal )hypertension/i, 'hypertension'],
  [/heart failure/i, 'heart failure'],
  [/stroke/i, 'a stroke'],
  [/thrombosis|embolism/i, 'a deep vein thrombosis'],
  [/myocardial infarction/i, 'a myocardial infarction'],
  [/cancer|malignan|neoplas/i, 'colon cancer'],
  [/dementia/i, 'dementia'],
  [/liver disease|cirrhosis/i, 'cirrhosis'],
]

const OTHER_PEOPLE = /famil|relative|parent|sibling|mother|father|contact|household/i
const OTHER_TIMES =
  /baseline|previous|prior|initial|usual|before|earlier|\bpre-?|change|rise|fall|loss|worst|highest|lowest/i
const UNCHANGING = ['age', 'height']
const ACUTE_CARE = ['pao2', 'paco2', 'fio2', 'gcs', 'lactate', 'mean_arterial_pressure']
const EARLIER_VISITS = ['six months ago', 'last year', 'two years ago', 'nine months ago']
const MAX_WEIGHT_CHANGE = 0.12
const OTHER_PATIENT_TRIES = 5

export function unrelatedResults({ patients }: Chart, random: Random): string[] {
  const { calculator, population } = patients
  if (!population.adult || calculator.citation === undefined) return []
  const subject = textOf(calculator)
  return random
    .shuffled(BYSTANDERS.filter(({ topic }) => !topic.test(subject)))
    .slice(0, random.integer(2, 4))
    .map(({ label, range, decimals, unit }) => {
      return `${label} ${random.between(...range).toFixed(decimals)} ${unit}`
    })
}

/** An illness that the patient does not have, told of someone else. */
export function relativesIllness({ patients }: Chart, facts: Fact[], random: Random): string[] {
  if (!patients.population.adult || OTHER_PEOPLE.test(textOf(patients.calculator))) return []
  const illnesses = FAMILIAL.filter(([finding]) => {
    const about = facts.filter(({ input }) => finding.test(input.label))
    return about.length > 0 && about.every(({ value }) => value === false)
  })
  if (illnesses.length === 0) return []
  const relative = random.pick(['mother', 'father', 'sister', 'brother', 'spouse'])
  return [`The patient's ${relative} had ${random.pick(illnesses)[1]}.`]
}

/** A second age in the note, where the patient's own counts. */
export function companionsAge({ patients }: Chart, random: Random): string[] {
  const { calculator, population } = patients
  const readsAge = calculator.inputs.some((input) => input.name === 'age')
  if (!readsAge || OTHER_PEOPLE.test(textOf(calculator))) return []
  if (population.adult && random.chance(0.6)) return []
  return [`A relative, aged ${random.integer(24, 79)}, is present.`]
}

/** Other values of the very inputs that count, each plainly marked as out of date or withdrawn. */
export function staleValues(chart: Chart, facts: Fact[], random: Random): string[] {
  const other = anotherPatient(chart, random)
  const rivals = random.shuffled(facts).flatMap((fact) => {
    const text = rivalText(chart, fact, other)
    return text === undefined || text === fact.text ? [] : { input: fact.input, text }
  })
  const { population, calculator } = chart.patients
  const measured = calculator.inputs.filter(({ type }) => type === 'number')
  const isTimeless = population.adult && !measured.some((input) => OTHER_TIMES.test(wordsOf(input)))
  const earlier = rivals.filter(({ input }) => isTimeless && isChartValue(input)).slice(0, 3)
  if (earlier.length > 0 && random.chance(0.8)) {
    const list = earlier.map(({ input, text }) => `${shortLabel(input) ?? input.label} ${text}`)
    return [`At a visit ${random.pick(EARLIER_VISITS)}: ${list.join('; ')}.`]
  }
  return rivals.slice(0, 1).map(({ input, text }) => {
    const entry = `"${input.label}: ${text}"`
    if (!population.isPerson) return `Its abstract gave ${entry}, which an erratum corrected.`
    return random.pick([
      `An entry of ${entry} was filed in this chart by mistake and has been withdrawn.`,
      `The referral letter says ${entry}, which proved to be a copying error.`,
      `A draft of this note read ${entry}; that has since been corrected.`,
    ])
  })
}

function isChartValue(input: Input): boolean {
  return shortLabel(input) !== undefined && !ACUTE_CARE.includes(input.name)
}

function anotherPatient({ patients }: Chart, random: Random): Values {
  for (let attempt = 0; attempt < OTHER_PATIENT_TRIES; attempt += 1) {
    const values = patients.draw(random)
    if (typeof values !== 'string') return values
  }
  return new Map()
}

function rivalText({ restated }: Chart, { input, value }: Fact, other: Values): string | undefined {
  const rival = other.get(input.name)
  if (rival === undefined || input.name === 'sex' || UNCHANGING.includes(input.name))
    return undefined
  if (input.type === 'date') return inWords(input, (value as number) - 3 - ((rival as number) % 25))
  if (input.type !== 'number') return inWords(input, rival)
  const moved = towards(input, value as number, rival as number)
  return inWords(input, moved, inUnit(input, moved, restated.get(input.name)?.unit))
}

function towards(input: NumberInput, value: number, rival: number): number {
  const isBuild = ['weight', 'bmi', 'bsa'].includes(input.name)
  const most = isBuild ? MAX_WEIGHT_CHANGE * value : Infinity
  return charted(input, value + Math.min(Math.max((rival - value) / 2, -most), most))
}
