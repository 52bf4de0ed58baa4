import type { Interval } from '../calculator.js'
import type { Chart, Fact } from './facts.js'
import { textOf } from './population.js'
import type { Random } from './random.js'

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
