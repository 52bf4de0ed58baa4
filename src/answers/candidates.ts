import { atEnd } from './patterns.js'

/** One place where a text names a possible answer. */
export interface Mention<Value> {
  value: Value
  start: number
  end: number
  /** It stands for more than one answer: a range, a bound, a letter with another option's text. */
  vague?: boolean
  /** Made of ordinary words, which prose may use without offering them as an answer. */
  inWords?: boolean
}

/** Whether two values are competing answers, rather than one answer twice or unrelated facts. */
export type Rivalry<Value> = (first: Value, second: Value) => boolean

/** Mentions that are offered together, as in "B (aspirin)" or "20 or 25", with their context. */
export interface Candidate<Value> {
  value: Value
  /** Every value of the group, `value` first. */
  values: Value[]
  start: number
  end: number
  /** The words of its sentence that come just before and just after it. */
  lead: string
  trail: string
  sentence: number
  hedged: boolean
  /** Named only to be ruled out. */
  dismissed: boolean
  inWords: boolean
}

const CONTEXT = 120
const LONGEST_LINK = 48
const SENTENCE_END = /\n|(?<!\b(?:vs|approx|i\.e|e\.g)|\.\.)[.!?](?=\s)/g

const LINKING_WORDS = new Set(
  `or and nor to through vs versus maybe possibly perhaps probably likely else also even then either
  alternatively otherwise option options choice the about approximately around roughly plus as well
  或 或者 和 ou oder`.split(/\s+/),
)
const ALTERNATIVE = /\b(?:or|vs|versus|maybe|possibly|perhaps|alternatively|ou|oder)\b|或|\//i
const CARRIES_ON =
  /^[ )]{0,2}(?!(?:or|and|because|since|as|are|depending|respectively|given|based|both|all|each|too)\b)\p{L}/iu
const STARTS_CLAUSE = /^[ )\uE001]{0,3}(?:is|was|would|does|has|can|cannot)\b/i

const RULED_OUT_BEFORE = atEnd(
  /(?:\b(?:not|never|neither|cannot|(?:rather|likely) than|instead of|unlike|except|excludes?|excluding|eliminates?|eliminating|rul(?:es?|ed|ing) out|(?:no|without)(?: evidence| signs?)?(?: of)?|(?:wrong|incorrect) (?:answer|option|choice)s?(?: is| are)?)|n't|≠|不是)(?: (?:be|likely|think|believe|it's|it|is|choose|pick|select|an?|the|answers?|options?|choices?)){0,5}[ :("'[\uE000]{0,4}$/i,
)
const RULED_OUT_AFTER =
  /^[ :,()"'\]\uE001—-]{0,5}(?:(?:but )?(?:this|that|which) (?:\w+ )?)?(?:(?:is|are|was|would be|seems?|can be) )?(?:also |clearly |therefore |an? )?(?:incorrect|wrong|unlikely|less likely|ruled out|excluded|eliminated|(?:is |are )?(?:not|isn't|aren't) (?:the |an? )?(?:correct|right|answer|best|likely))\b|^[ )\uE001]{0,3}[❌✗✘]/i
const OPEN_ALTERNATIVE_BEFORE = atEnd(
  /(?:[\p{L}\d,)] or|\beither)(?: an?| the)?[ ("[\uE000]{1,3}$/iu,
)
const OPEN_ALTERNATIVE_AFTER = /^[ )"\]\uE001]{1,3}or (?!so\b)/i

export function wordsOf(text: string): string[] {
  return text.toLowerCase().match(/[\p{L}\d]+/gu) ?? []
}

/** The words of a text that do more than link one candidate to the next. */
export function contentWords(text: string): string[] {
  return wordsOf(text).filter((word) => !LINKING_WORDS.has(word))
}

export function isInParentheses(lead: string): boolean {
  return lead.lastIndexOf('(') > lead.lastIndexOf(')')
}

/** Where each sentence ends, in order. The last entry is the end of the text. */
export function sentenceEnds(text: string): number[] {
  const ends: number[] = []
  SENTENCE_END.lastIndex = 0
  while (SENTENCE_END.test(text)) ends.push(SENTENCE_END.lastIndex - 1)
  ends.push(text.length)
  return ends
}

export function findCandidates<Value>(
  text: string,
  mentions: readonly Mention<Value>[],
  rivals: Rivalry<Value>,
): Candidate<Value>[] {
  const ends = sentenceEnds(text)
  let sentence = 0
  const advanceTo = (position: number): number => {
    while ((ends[sentence] ?? position) < position) sentence++
    return sentence
  }
  return groupMentions(text, mentions).map((group) => {
    const [first] = group
    const { start, value } = first
    const { end } = group.at(-1) ?? first
    const index = advanceTo(start)
    const lead = text.slice(Math.max((ends[index - 1] ?? -1) + 1, start - CONTEXT), start)
    const trail = text.slice(end, Math.min(ends[advanceTo(end)] ?? end, end + CONTEXT))
    const hedged =
      group.some((mention) => mention.vague || rivals(value, mention.value)) ||
      OPEN_ALTERNATIVE_BEFORE.test(lead) ||
      OPEN_ALTERNATIVE_AFTER.test(trail)
    return {
      value,
      values: group.map((mention) => mention.value),
      start,
      end,
      lead,
      trail,
      sentence: index,
      hedged,
      dismissed: RULED_OUT_BEFORE.test(lead) || RULED_OUT_AFTER.test(trail),
      inWords: group.every((mention) => mention.inWords),
    }
  })
}

type Group<Value> = [Mention<Value>, ...Mention<Value>[]]

function groupMentions<Value>(text: string, mentions: readonly Mention<Value>[]): Group<Value>[] {
  const groups: Group<Value>[] = []
  for (const mention of mentions) {
    const group = groups.at(-1)
    const previous = group?.at(-1)
    if (group && previous && areLinked(text, previous.end, mention)) group.push(mention)
    else groups.push([mention])
  }
  return groups
}

function areLinked<Value>(text: string, previousEnd: number, next: Mention<Value>): boolean {
  if (next.start - previousEnd > LONGEST_LINK) return false
  const gap = text.slice(previousEnd, next.start)
  if (gap.search(SENTENCE_END) >= 0 || /[→≠]/.test(gap) || contentWords(gap).length > 0)
    return false
  if (ALTERNATIVE.test(gap)) return true
  // "B, and A is wrong" and "4 (2 for age, ...)" go on to say something else.
  const after = text.slice(next.end, next.end + 20)
  return !(/\band\b|^ ?$/i.test(gap) ? STARTS_CLAUSE : CARRIES_ON).test(after)
}
