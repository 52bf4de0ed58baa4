import type { Input } from '../calculator.js'
import { isoDate } from '../dates.js'
import type { Value } from '../expression/compile.js'
import { inUnit, type Quantity } from './other-units.js'
import type { Patients } from './patients.js'
import { onlySex } from './plausibility.js'
import type { Values } from './values.js'

/** A drawn patient, ready to be put into words. */
export interface Chart {
  patients: Patients
  values: Values
  /** The values that are shown in another unit. */
  restated: ReadonlyMap<string, Quantity>
}

export interface Fact {
  input: Input
  value: Value
  /** The value in words, with its unit. */
  text: string
}

const NEGATIVE = /\b(no|not|non|never|without|absen(t|ce)|lack|unable|cannot|normal|free)\b/i

export function factsOf({ patients, values, restated }: Chart): Fact[] {
  return patients.inputs.flatMap((input) => {
    const value = values.get(input.name)
    if (value === undefined) return []
    return { input, value, text: inWords(input, value, restated.get(input.name)) }
  })
}

export function inWords(input: Input, value: Value, restated?: Quantity): string {
  switch (input.type) {
    case 'boolean':
      return value ? 'yes' : 'no'
    case 'choice':
      return input.options.find(({ key }) => key === value)?.label as string
    case 'date':
      return isoDate(value as number)
    case 'number': {
      const { text, unit } = restated ?? inUnit(input, value as number)
      if (unit?.startsWith('10^')) return `${text} × ${unit}`
      return unit === undefined || unit === '%' ? `${text}${unit ?? ''}` : `${text} ${unit}`
    }
  }
}

/** "Absence of cough" is worded as a negative: silence about it, or "no" before it, would mislead. */
export function isNegativelyWorded({ label }: Input): boolean {
  return NEGATIVE.test(label)
}

/** An absent finding that a reader would rightly take to be absent if it were left out. */
export function goesWithoutSaying({ input, value }: Fact): boolean {
  return value === false && input.default === false && !isNegativelyWorded(input)
}

/** Such as pregnancy in a man, which no chart would even deny. */
export function isBesideThePoint(fact: Fact, values: Values): boolean {
  const sex = onlySex(fact.input)
  return goesWithoutSaying(fact) && sex !== undefined && (values.get('sex') ?? sex) !== sex
}
