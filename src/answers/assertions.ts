import { sentenceEnds } from './candidates.js'

export type Stance = 'affirmed' | 'negated' | 'uncertain'

/** One item of a list, or one clause of a sentence, and what the text says of it. */
export interface Assertion {
  text: string
  stance: Stance
}

const CLAUSE_BREAK =
  /[;|•]|\b(?:but|however|although|though|except|whereas|while|(?:apart|aside) from|other than)\b|(?=\bthere (?:is|are)\b)/i
const ITEM_BREAK =
  /(,(?!\d) ?(?:(?:and|or|nor)\b)?|\b(?:and\/or|and|or|nor|versus|vs|plus|as well as|(?<!consistent |compatible )with)\b|[&/+]|(?=\b(?:no|without|rather than|instead of)\b ?\S))/i
const ALTERNATIVE = /or$|versus|vs|\//i

const UNCHANGED =
  /\b(?:no|without) (?:significant |interval ){0,2}(?:change|increase|decrease)\b|\bnot (?:only|changed|resolved)\b/gi
const UNCERTAIN =
  /\b(?:possibl[ey]|maybe|perhaps|may|might|could|questionable|equivocal|uncertain|either|differential|rule out|(?:cannot|can't|not)(?: be)?(?: \w+ly)? (?:excluded?|ruled? out))\b|\?/i
const NEGATES_WHAT_FOLLOWS =
  /\b(?:no|not|without|neither|never|denies|denied|negative for|(?:absence|free|clear|lack|resolution) of|rather than|instead of)\b(?! (?:seen|present|identified|visible|visuali[sz]ed|evident|noted|detected|observed|found|appreciated|demonstrated)\b) ?[:\p{L}\uE002]|n't (?:show|see|have|reveal|any)/iu
const NEGATES_ITSELF =
  /\b(?:absent|resolved|excluded|ruled out|unlikely|normal|unremarkable|intact|clear|not|no)\b|n't\b|(?:[:=(]|- |\bis |\bare ) ?(?:negative|none|false|0)\b(?!\.\d)|[❌✗✘]/i
const PLURAL_VERB = /\b(?:are|were|have)\b/i
const OWN_STATEMENT = /\b(?:is|are|present|mild|moderate|severe|small|large|a|an)\b/i
const NEGATIVE_HEADING = /\b(?:no|not|absent|negatives?|excluded|ruled out)\b[^:]{0,30}:$/i

/** Splits plain text into what it asserts, with the scope of each negation worked out. */
export function findAssertions(text: string): Assertion[] {
  const assertions: Assertion[] = []
  let start = 0
  let underNegativeHeading = false
  for (const end of sentenceEnds(text)) {
    const sentence = text.slice(start, end + 1).trim()
    start = end + 1
    if (sentence.endsWith(':')) underNegativeHeading = NEGATIVE_HEADING.test(sentence.slice(-60))
    else if (sentence !== '' && !/^(?:-|\d)/.test(sentence)) underNegativeHeading = false
    for (const clause of sentence.replace(UNCHANGED, ' ').split(CLAUSE_BREAK)) {
      for (const item of readClause(clause))
        assertions.push(underNegativeHeading ? { ...item, stance: 'negated' } : item)
    }
  }
  return assertions
}

interface Item extends Assertion {
  /** What joins it to the item before. */
  link: string
}

function readClause(clause: string): Assertion[] {
  const parts = clause.split(ITEM_BREAK)
  const items: Item[] = []
  for (let at = 0; at < parts.length; at += 2) {
    const text = parts[at] ?? ''
    items.push({ text, link: parts[at - 1]?.trim().toLowerCase() ?? '', stance: ownStance(text) })
  }
  spreadForwards(items)
  spreadBackwards(items)
  return items
}

function ownStance(text: string): Stance {
  if (UNCERTAIN.test(text)) return 'uncertain'
  return NEGATES_WHAT_FOLLOWS.test(text) || NEGATES_ITSELF.test(text) ? 'negated' : 'affirmed'
}

/**
 * "No A, B or C" denies all three, while in "no A, B" the comma starts a new item: a negation
 * crosses commas only in a list that a conjunction closes, or after a heading such as "absent:".
 */
function spreadForwards(items: Item[]): void {
  const closesList = items.findLastIndex(({ link }) => /(?:or|and)$/.test(link))
  let scope: 'list' | 'rest' | undefined
  for (const [at, item] of items.entries()) {
    if (
      item.stance === 'negated' &&
      /\b(?:absent|negatives?|excluded|out|for|\w+ seen):/i.test(item.text)
    )
      scope = 'rest'
    else if (item.stance === 'negated' && NEGATES_WHAT_FOLLOWS.test(item.text)) scope = 'list'
    else if (scope === 'rest' || (scope && continuesList(item, at <= closesList)))
      item.stance = 'negated'
    else scope = undefined
  }
}

function continuesList({ link, text }: Item, inClosedList: boolean): boolean {
  if (ALTERNATIVE.test(link)) return true
  return inClosedList && /^,|and$/.test(link) && !OWN_STATEMENT.test(text)
}

/** "A and B are absent" denies both, and "A, B or C" asserts none of them. */
function spreadBackwards(items: Item[]): void {
  let carried: Stance | undefined
  for (let at = items.length - 1; at >= 0; at--) {
    const item = items[at] as Item
    if (carried && item.stance === 'affirmed' && !/\b(?:is|are)\b/i.test(item.text))
      item.stance = carried
    const isAlternative = ALTERNATIVE.test(item.link)
    const deniesList = !NEGATES_WHAT_FOLLOWS.test(item.text) && PLURAL_VERB.test(item.text)
    if (item.stance === 'negated' && deniesList) carried = 'negated'
    else if (isAlternative && item.stance !== 'negated') {
      item.stance = 'uncertain'
      carried = 'uncertain'
    } else if (item.link !== ',') carried = undefined
  }
}
