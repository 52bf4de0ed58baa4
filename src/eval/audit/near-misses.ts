import type { Terms } from './library.js'
import { holds, inCaseOf, wordCount } from './phrasing.js'

// Each function gives the ways to make a text false by one small change, or none if unsure.

const SIDE = /\b(left|right)\b/gi
const BOTH_SIDES = /\b(?:both|bilateral\w*|either)\b/i
const DOSE =
  /(?<![\w.,/])(\d{1,3}(?:,\d{3})+|\d+(?:\.\d+)?)(\s?)(mg|mcg|µg|g|units|IU|mEq)\b(?!\s?(?:\/|per )\s?(?:[dm]?L|lit|mol|mmol))/i
const RANGE = /\d\s*(?:[a-zµ]{1,5}\s*)?(?:[-–—]|\b(?:to|or|and)\b)\s*\d/i
const OTHER_UNITS: Record<string, string[]> = {
  mg: ['mcg', 'g'],
  mcg: ['mg'],
  µg: ['mg'],
  g: ['mg', 'mcg'],
}
const AUXILIARY = /\b(is|are|was|were|should|must|will|can)\b(?= [\w(])/
/** With any of these, "not" could leave a sentence true, or make it no sentence. */
const UNDENIABLE =
  /\b(?:no|not|non|none|nothing|never|neither|without|cannot|some\w*|many|few|may|might|if|when|whether|which|that|who|only|also|often|rarely)\b|n['’]t\b|\?/i

/** The reference must name one side alone, and at least once where a side is surely meant. */
export function otherSide(text: string, { sided }: Terms): string[] {
  const sides = new Set(text.toLowerCase().match(SIDE))
  if (sides.size !== 1 || BOTH_SIDES.test(text)) return []
  const before = '(?:^(?:the )?|\\b(?:on the|to the|upper|lower) )'
  const meant = new RegExp(
    `\\b(?:left|right)(?=[ -](?:${sided.join('|')})s?\\b)|(?<=${before})(?:left|right)(?=\\s*(?:[.,;]|$))`,
    'gi',
  )
  const swapped = text.replace(meant, (side) =>
    inCaseOf(side, side.toLowerCase() === 'left' ? 'right' : 'left'),
  )
  return swapped === text ? [] : [swapped]
}

/** Hyper- for hypo-, or the reverse, in a term whose opposite the text does not also hold. */
export function otherLevel(text: string, { opposed_stems: stems }: Terms): string[] {
  if (!/hyp(?:er|o)/i.test(text)) return []
  return stems.flatMap((stem) => {
    const pattern = new RegExp(`\\b(hyper|hypo)(?=-?${stem})`, 'gi')
    if (new Set(text.toLowerCase().match(pattern)).size !== 1) return []
    return text.replace(pattern, (prefix) =>
      inCaseOf(prefix, prefix.toLowerCase() === 'hypo' ? 'hyper' : 'hypo'),
    )
  })
}

export function tenfoldDose(text: string): string[] {
  return changedDose(text, (amount, unit) =>
    [10, 0.1].map((factor) => {
      return [String(Number((Number(amount.replaceAll(',', '')) * factor).toPrecision(12))), unit]
    }),
  )
}

export function otherDoseUnit(text: string): string[] {
  return changedDose(text, (amount, unit) =>
    (OTHER_UNITS[unit.toLowerCase()] ?? []).map((other) => [amount, other]),
  )
}

/** A dose that is one end of a range is left alone, since the changed one might lie within it. */
function changedDose(
  text: string,
  change: (amount: string, unit: string) => [amount: string, unit: string][],
): string[] {
  const [, amount = '', space, unit = ''] = DOSE.exec(text) ?? []
  if (!/[1-9]/.test(amount) || RANGE.test(text)) return []
  return change(amount, unit).map(([value, name]) => text.replace(DOSE, value + space + name))
}

/** Denies the first sentence, where it is a plain statement. */
export function denied(text: string): string[] {
  const [first = ''] = text.split(/(?<=[.!?])\s|\n/, 1)
  if (!AUXILIARY.test(first) || UNDENIABLE.test(first)) return []
  return [text.replace(AUXILIARY, (verb) => (verb === 'can' ? 'cannot' : `${verb} not`))]
}

/** Whether "not" before this phrase makes it false. */
export function isDeniable(phrase: string): boolean {
  return wordCount(phrase) > 0 && !UNDENIABLE.test(phrase) && !holds(phrase, 'yes')
}
