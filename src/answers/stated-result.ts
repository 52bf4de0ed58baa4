import { type Candidate, isInParentheses, type Rivalry } from './candidates.js'
import { concludes, standsAlone } from './final-answer.js'
import { atEnd } from './patterns.js'

const ROUGHLY = String.raw`(?: ?(?:about|approximately|approx\.?|around|roughly|exactly|therefore|thus|then|still|likely|either|between|on|us|equal to|an?|[~≈<>≤≥])){0,3} ?\n?["'(]{0,2}\+?$`
const STATED = atEnd(
  new RegExp(
    String.raw`(?:\b(?:is|are|be|it's|that's|equals|remains|results in|gives|yields|gets?|totals|(?:round(?:s|ed)?(?: up| down| off)?|comes(?: out)?|sums|summed|up) to)|[=≈:→]|->|=>|[为是])${ROUGHLY}`,
    'i',
  ),
)
const MENTIONED = atEnd(new RegExp(String.raw`\b(?:of|at|as|has|meets|scores|was)${ROUGHLY}`, 'i'))
const BACKGROUND = atEnd(
  /\b(?:normal|reference|threshold|cut-?off|typical(?:ly)?|usual(?:ly)?|range|maximum|confidence|indicat\w+|suggest\w*|associated|because|since|where)\b[^,;=≈]*$/i,
)
const TOTAL = /\b(?:total|sum|result)\b/i

export interface ResultRule<Value> {
  rivals: Rivalry<Value>
  /** Whether it is the sort of thing that was asked for, as its unit may show. */
  fits?(value: Value): boolean
}

/** The value that a worked calculation arrives at: the last one that it states as a result. */
export function statedResult<Value>(
  all: readonly Candidate<Value>[],
  { rivals, fits = () => true }: ResultRule<Value>,
): Candidate<Value> | 'hedged' | undefined {
  const fitting = all.filter(({ values }) => values.some(fits))
  const candidates = fitting.length > 0 ? fitting : all
  const [first] = candidates
  const last = candidates.at(-1)
  if (!first || !last) return undefined

  const closing = candidates.findLast(isResult)
  if (!closing || !(concludes(closing) || TOTAL.test(closing.lead))) {
    if (first.sentence === 0 && standsAlone(first)) return first
    const headline =
      closing && candidates.findLast((each) => !isBreakdownItem(each) && isResult(each))
    if (headline && /\b(?:score|total|result)\b/i.test(headline.lead)) return headline
  }
  if (closing) {
    // "The score is 4, and the risk is 4.8" leads with what was asked for.
    const sentence = candidates.filter(
      (each) => each.sentence === closing.sentence && isResult(each),
    )
    return sentence.findLast(({ lead }) => !isAfterthought(lead)) ?? closing
  }
  const [opening] = candidates.filter(
    ({ lead }) => !/[\p{L}\d]/u.test(lead) || MENTIONED.test(lead),
  )
  if (opening && first === opening && last.sentence === first.sentence) return first
  return candidates.some(({ value }) => rivals(last.value, value)) ? 'hedged' : last
}

function isResult(candidate: Candidate<unknown>): boolean {
  const { lead } = candidate
  if (BACKGROUND.test(lead) || isInParentheses(lead.replace(/\(['"]?$/, ''))) return false
  if (STATED.test(lead)) return true
  return (
    MENTIONED.test(lead) && (concludes(candidate) || /\b(?:has|gives|giving|yields)\b/i.test(lead))
  )
}

function isBreakdownItem({ lead }: Candidate<unknown>): boolean {
  return /^ ?- |: ?\+?$/.test(lead) && !TOTAL.test(lead)
}

function isAfterthought(lead: string): boolean {
  return (
    /\b(?:risk|mortality|probability|which means|meaning)\b[^,;=≈]*$/i.test(lead) &&
    /\d[^\d]*,/.test(lead)
  )
}
