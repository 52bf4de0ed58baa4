import type { Item } from '../item.js'
import { formsOf } from './equivalents.js'
import type { Terms } from './library.js'
import { folded, holds } from './phrasing.js'

export interface Rivals {
  /** Answers that cannot be right if the reference is. */
  wrong: string[]
  /** Every answer that comes into question, other than the reference. */
  others: string[]
}

const EITHER_OR = /[,:]\s*([\w -]{1,40}?) or ([\w -]{1,40}?)\s*\??$/i
const QUANTITY = /^(-?\d+(?:\.(\d+))?)(?!\d*(?:st|nd|rd|th)$)(\s?[%\p{L}][^\s,]*(?: m[2²])?)?$/u

/** Never another row's answer, which might be right here too. */
export function rivalsOf(reference: string, item: Item, terms: Terms): Rivals {
  const forms = formsOf(reference, terms)
  const offered = offeredIn(item.question, forms)
  if (offered.length > 0) return { wrong: offered, others: offered }
  const numbers = otherNumbers(reference, item.fields)
  if (numbers.length > 0) return { wrong: numbers, others: numbers }
  return fromFamily(forms, item.question, terms)
}

/** "Which is bigger, heart or lung?" */
function offeredIn(question: string, forms: Set<string>): string[] {
  const choices = EITHER_OR.exec(question)?.slice(1) ?? []
  const others = choices.filter((choice) => !forms.has(folded(choice)))
  // "Right or lower right?" offers no choice that excludes the other.
  const isNested = choices.some((one, at) => holds(choices[1 - at] ?? '', one))
  return choices.length === 2 && others.length === 1 && !isNested ? others : []
}

/** Far outside any tolerance that the row gives. */
function otherNumbers(reference: string, { kind, tolerance }: Item['fields']): string[] {
  const steps = [1, 2, 3]
  if (kind === 'date') {
    const later = (step: number) => reference.replace(/\d{4}/, (year) => String(+year + step))
    return steps.map(later).filter((date) => date !== reference)
  }
  const [, digits, decimals = '', unit = ''] = QUANTITY.exec(reference) ?? []
  if (digits === undefined) return []
  const value = Number(digits)
  const { relative, absolute, max } = tolerance ?? {}
  const allowed = Math.max((relative ?? 0) * Math.abs(value), absolute ?? 0, (max ?? value) - value)
  const gap = Math.max(2, Math.abs(value), 3 * allowed)
  return steps.map((step) => (value + step * gap).toFixed(Math.min(decimals.length, 20)) + unit)
}

function fromFamily(forms: Set<string>, question: string, { rivals }: Terms): Rivals {
  const isOwn = (name: string) => forms.has(folded(name))
  for (const { groups, apart } of rivals) {
    const own = groups.findIndex((group) => group.some(isOwn))
    if (own < 0) continue
    const others = groups.flat().filter((name) => !isOwn(name))
    const wrong = groups.filter((_, at) => Math.abs(at - own) >= apart).flat()
    // "Is this T1 or T2?" makes the other the likeliest wrong answer.
    const named = others.filter((name) => holds(question, name))
    return { wrong: named.length > 0 && /\bor\b/i.test(question) ? named : wrong, others }
  }
  return { wrong: [], others: [] }
}
