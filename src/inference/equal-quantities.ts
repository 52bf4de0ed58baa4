import { convert, isKnownUnit } from '../medcalc/units/convert.js'

/** Not the end of a range or a ratio, whose other number shares the unit. */
const QUANTITY =
  /(?<![\w.,/^]|\d ?(?:[-–x×]|to|or|and|by) ?)(\d{1,3}(?:,\d{3}){1,3}|\d{0,12}\.\d{1,12}|\d{1,12}) ?([a-zµμ]{1,16}(?:\/[a-zµμ]{1,12}){0,2})(?![\w/^²³])/gi

/** Each is tried against each of the response's. A model has no room for a reference with more. */
const MOST_STATED = 64

/** Writes "0.5 g" as "500 mg" where the reference does: a small model cannot convert units. */
export function alignQuantities(response: string, reference: string): string {
  const stated = [...reference.matchAll(QUANTITY)]
    .filter(([, , unit = '']) => isKnownUnit(unit))
    .slice(0, MOST_STATED)
  if (stated.length === 0) return response
  return response.replace(QUANTITY, (written, number: string, from: string) => {
    if (!isKnownUnit(from)) return written
    const equal = stated.find(
      ([, theirs = '', to = '']) => convert(numberIn(number), { from, to }) === numberIn(theirs),
    )
    return equal?.[0] ?? written
  })
}

const numberIn = (number: string): number => Number(number.replaceAll(',', ''))
