import { readDate, readGestationalAge } from '../../answers/calendar.js'
import type { Calculator } from '../../medcalc/calculator.js'
import { weeksAndDays } from '../../medcalc/dates.js'
import { isoFromAmerican } from '../../medcalc/medcalc-bench/entities.js'
import { compare } from '../../medcalc/rounding.js'
import type { Item } from '../item.js'
import { isNotAvailable, toNumber } from '../tables/cells.js'
import type { Row } from '../tables/row.js'

export type Label = Pick<Item['fields'], 'reference' | 'kind' | 'tolerance'>

const MARGIN = 0.05

/** A MedCalc-Bench label, with the benchmark's own tolerance. */
export function readBenchLabel(row: Row, { type, output: { kind } }: Calculator): Label {
  const text = row.requiredText('reference')
  if (isNotAvailable(text)) throw row.fault('reference', 'says that there is no answer')
  if (kind === 'date') return { kind, reference: isoFromAmerican(text) }
  if (kind === 'gestational-age') {
    // One corrected release writes it as a count of days.
    const days = toNumber(text)
    return { kind, reference: typeof days === 'number' ? weeksAndDays(days) : text }
  }
  const reference = row.number('reference') as number
  if (type === 'scale' && kind === 'integer' && Number.isInteger(reference)) {
    // The benchmark rounds the answer as Python does: a half goes to the even number.
    return { kind, reference, tolerance: { absolute: reference % 2 === 0 ? 0.5 : 0.499999 } }
  }
  const [lower, upper] = [row.number('lower'), row.number('upper')]
  if (lower === undefined || upper === undefined) {
    return { kind: 'decimal', reference, tolerance: { relative: MARGIN } }
  }
  const [min, max] = [Math.min(lower, upper), Math.max(lower, upper)]
  if (reference < min || reference > max)
    throw row.fault('reference', 'lies outside its own limits')
  return { kind: 'decimal', reference, tolerance: { min, max } }
}

/** Whether a bare value would earn the label. Models' answers go to the judge instead. */
export function fitsLabel(value: unknown, { reference, kind, tolerance }: Label): boolean {
  if (kind === 'date' || kind === 'gestational-age') {
    const [given, wanted] = [value, reference]
      .map(String)
      .map(kind === 'date' ? readDate : readGestationalAge)
    return Boolean(
      given && wanted && 'value' in given && 'value' in wanted && given.value === wanted.value,
    )
  }
  const [given, wanted] = [Number(value), Number(reference)]
  const relative = tolerance?.relative ?? (kind === 'decimal' ? MARGIN : 0)
  const margin = tolerance?.absolute ?? relative * Math.abs(wanted)
  const [min, max] = [tolerance?.min ?? wanted - margin, tolerance?.max ?? wanted + margin]
  return Number.isFinite(given + wanted) && compare(given, min) >= 0 && compare(given, max) <= 0
}
