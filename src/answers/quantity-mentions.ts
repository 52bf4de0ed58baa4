import { BOX_MARKS } from './box.js'
import type { Mention } from './candidates.js'
import { type Numeral, nextNumeral } from './numerals.js'
import { atEnd, matchesOf } from './patterns.js'
import { type UnitSystem, unitAt } from './written-unit.js'

export interface Quantity {
  value: number
  /** How far the value may be from what was rounded to it. */
  slack: number
  unit?: string | undefined
}

export interface QuantityOptions {
  units: UnitSystem
  /** A score, in which "14/15" is 14 of a possible 15 and not a fraction. */
  isScore: boolean
}

const IN_A_NAME = atEnd(
  /(?:[\p{Script=Latin}\p{Script=Greek}^]|\p{L}-|\b(?:step|stage|class|grade|type|factor|out of|maximum(?: of)?|possible) )$/iu,
)
const NOT_A_VALUE = /^(?:-\p{L}|(?:st|nd|rd|th)\b| (?:decimal|significant|d\.?p\b|s\.?f\b))/iu
const AFTER_OPERATOR = atEnd(/(?:[×÷/√]|[\p{L}\d)%](?:\+| \+ )|[\d)] ?[x-] |\) ?-) ?\(?$/u)
const BEFORE_OPERATOR = /^\){0,3} ?(?:\^|(?:[×÷/+x]|- ) ?[-(\d√.])/
const BEFORE_RESULT = /^\){0,3}\s?(?:[=≈→]|->|=>) ?\uE000?[-(\d√.]/
const BOUND_BEFORE = atEnd(
  /(?:(?<![-=])>|[<≤≥±]|[<>]=|\+\/-|\b(?:than|at least|at most|up to|above|below|over|under|exceeds?|between)(?: or equal to)?) ?$/i,
)
const BOUND_AFTER =
  /^(?:\+(?! ?\d)| ?\(?(?:±|\+\/?-)| (?:or|and) (?:more|less|fewer|higher|lower|greater|above|below|over|under)\b)/i
const ENDS_SPELLED_NUMBER = /^(?:[.,;)\n\uE001]|$| or | out of | \()/
const OUT_OF = /^(\d{1,3}) ?\/ ?(\d{1,3})$/
const LIST_NUMBER = /\d(?<=(?:^|\. )\d)\d?[.)] (?=\S)/gm
const SMALLER_UNIT = /^(?:(?:ft|feet|foot) in|(?:lb|pound)s? o|(?:h|hr|hour)s? min|min\w* s)/i

/** Every number that could be an answer: not the operands of a sum, nor the digits of a name. */
export function quantityMentions(text: string, options: QuantityOptions): Mention<Quantity>[] {
  const listNumbers = new Set(matchesOf(text, LIST_NUMBER).map(({ index }) => index))
  const mentions: Mention<Quantity>[] = []
  let from = 0
  for (let numeral = nextNumeral(text, 0); numeral; numeral = nextNumeral(text, from)) {
    const before = text.slice(Math.max(0, numeral.start - 28), numeral.start)
    from = numeral.end
    if (listNumbers.size > 1 && listNumbers.has(numeral.start)) continue
    if (IN_A_NAME.test(before) || NOT_A_VALUE.test(text.slice(from, from + 16))) continue

    const mention = readQuantity(text, numeral, options)
    from = mention.end
    const after = text.slice(from, from + 16)
    if (numeral.inWords && !mention.value.unit && !ENDS_SPELLED_NUMBER.test(after)) continue
    if (AFTER_OPERATOR.test(before) || BEFORE_OPERATOR.test(after)) continue
    const isWanted = mention.value.unit && mention.value.unit === options.units.expected
    if (BEFORE_RESULT.test(after) && !isWanted) continue
    if (
      BOUND_BEFORE.test(before.replace(BOX_MARKS, '')) ||
      BOUND_AFTER.test(after.replace(BOX_MARKS, ''))
    )
      mention.vague = true
    mentions.push(mention)
  }
  return mentions
}

function readQuantity(text: string, numeral: Numeral, options: QuantityOptions): Mention<Quantity> {
  const { start, slack, inWords } = numeral
  const upper = numeralAfter(text, numeral.end, /^%? ?- ?(?=\.?\d)/)
  const written = unitAt(text, (upper ?? numeral).end, options.units)
  const [, earned, possible] = OUT_OF.exec(text.slice(start, numeral.end)) ?? []
  const isOutOf = options.isScore && Number(earned) <= Number(possible)
  const mention: Mention<Quantity> = {
    value: { value: isOutOf ? Number(earned) : numeral.value, slack, unit: written?.unit },
    start,
    end: written?.end ?? (upper ?? numeral).end,
    vague: numeral.malformed || upper !== undefined,
    inWords,
  }
  return withSmallerUnit(text, mention, options.units)
}

/** "5 ft 10 in" is one length. */
function withSmallerUnit(text: string, mention: Mention<Quantity>, units: UnitSystem) {
  const { value, unit } = mention.value
  const rest = unit ? numeralAfter(text, mention.end, /^,? (?:and )?(?=\d)/) : undefined
  const smaller = rest && unitAt(text, rest.end, units)
  if (!unit || !rest || !smaller || !SMALLER_UNIT.test(`${unit} ${smaller.unit}`)) return mention
  const total = (units.convert(value, unit, smaller.unit) ?? Number.NaN) + rest.value
  return {
    ...mention,
    end: smaller.end,
    value: { value: total, slack: rest.slack, unit: smaller.unit },
  }
}

function numeralAfter(text: string, from: number, link: RegExp): Numeral | undefined {
  const [gap] = link.exec(text.slice(from, from + 8)) ?? []
  return gap === undefined ? undefined : nextNumeral(text, from + gap.length)
}
