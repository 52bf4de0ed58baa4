import { BOX_OPEN } from './box.js'
import {
  type Candidate,
  findCandidates,
  isInParentheses,
  type Mention,
  type Rivalry,
  wordsOf,
} from './candidates.js'
import { type Commitment, findCommitments } from './commitments.js'
import { isHedged } from './hedges.js'
import { atEnd } from './patterns.js'

/** What a response answers, or why it does not. */
export type Reading<Value> = { value: Value } | { missing: 'no_answer' | 'hedged' }

/** One kind of answer. It knows nothing of the reference, so a response gets one chance. */
export interface AnswerSyntax<Value> {
  mentions(text: string): Mention<Value>[]
  rivals: Rivalry<Value>
  /** The candidate that prose puts forward without calling it the answer. */
  implied(candidates: readonly Candidate<Value>[]): Candidate<Value> | 'hedged' | undefined
  /** Chooses among several spellings of one answer. The first, unless this says otherwise. */
  preferred?(values: readonly Value[]): Value | undefined
}

type Choice<Value> = Candidate<Value> | 'hedged' | 'no_answer'

const FILLER =
  /^(?:most|likely|probably|clearly|definitely|therefore|thus|then|still|indeed|actually|simply|just|to|be|an?|the|option|choice|letter|about|approximately|approx|around|roughly|exactly|equal|either|both|between|maybe|perhaps|possibly)$/
const REFUSAL =
  /^\W{0,4}(?:none|neither|all of|any of|one of|unknown|unclear|uncertain|undetermined|indeterminate|impossible|unable|cannot|can't|insufficient|n\/a|not (?:listed|among|available|possible|given|provided|known|clear))\b/i
const REVISION = atEnd(
  /(?:\b(?:actually|wait|correction|sorry|oops|I meant?|on (?:second thought|reflection)|make that|scratch that)|\bno[,:])(?:[ ,:!.—-]{1,4}(?:no|it's|it|is|that's|that|the|should|must|be|I|think|option|score|result|total|value|correct|about)){0,6}[ ,:!.("—-]{0,5}$/i,
)
const CALLED_THE_ANSWER =
  /^[ )"\]]{0,3}(?:is|as|would be|must be) (?:the|my|our) (?:(?:correct|best|right|final|most likely) )?answer\b/i
const DOUBT =
  /\b(?:wait[,.!]|hmm+\b|I (?:misread|made an? (?:mistake|error))|let me (?:reconsider|recalculate|redo))/i
const RETRACTION =
  /\b(?:no|wait|actually|but|however)\b[ ,.!—-]{1,4}(?:that|this|it)(?:'s| is| was) (?:wrong|incorrect|not (?:right|correct))\b/i
const CONCLUSION =
  /\b(?:therefore|thus|hence|so|final|finally|overall|conclusion|summary|actually|wait)\b/i

/** Reads the last answer that a plain text commits to. */
export function readFinalAnswer<Value>(text: string, syntax: AnswerSyntax<Value>): Reading<Value> {
  const { rivals } = syntax
  const candidates = findCandidates(text, syntax.mentions(text), rivals)
  const chosen =
    lastCommitted(text, candidates, syntax) ??
    syntax.implied(candidates.filter(({ dismissed }) => !dismissed)) ??
    'no_answer'
  if (typeof chosen === 'string') return { missing: chosen }
  const index = candidates.indexOf(chosen)
  if (isHedged(index, { text, candidates, rivals })) return { missing: 'hedged' }
  const following = text.slice(chosen.end, candidates[index + 1]?.start).slice(0, 60)
  if (RETRACTION.test(following)) return { missing: 'no_answer' }
  return { value: syntax.preferred?.(chosen.values) ?? chosen.value }
}

export function concludes({ lead }: Candidate<unknown>): boolean {
  return CONCLUSION.test(lead)
}

/** It is all that its sentence says. */
export function standsAlone({ lead, trail }: Candidate<unknown>): boolean {
  return !/[\p{L}\d]/u.test(lead + trail)
}

function lastCommitted<Value>(
  text: string,
  candidates: readonly Candidate<Value>[],
  syntax: AnswerSyntax<Value>,
): Choice<Value> | undefined {
  const choices: { at: number; choice: Choice<Value> }[] = []
  let first = 0
  for (const commitment of findCommitments(text)) {
    while ((candidates[first]?.end ?? Infinity) <= commitment.start) first++
    let last = first
    while ((candidates[last]?.start ?? Infinity) < commitment.end) last++
    const inside = candidates.slice(first, last)
    const choice = choiceIn({ text, commitment, inside }, syntax)
    const standing = choices.at(-1)?.choice
    if (choice) choices.push({ at: commitment.start, choice })
    else if (typeof standing === 'object' && denies({ text, commitment, inside }, standing, syntax))
      choices.push({ at: commitment.start, choice: 'no_answer' })
  }

  const latest = choices.at(-1)
  const reworked = latest && afterDoubt(text, latest.at, candidates, syntax)
  if (reworked) return reworked
  const unmarked = candidates.findLast(
    (candidate) =>
      candidate.start > (latest?.at ?? -1) &&
      !candidate.dismissed &&
      (REVISION.test(candidate.lead) ||
        CALLED_THE_ANSWER.test(candidate.trail) ||
        (candidate === candidates.at(-1) && isClosingLine(text, candidate, candidates.at(-2)))),
  )
  if (unmarked && latest?.choice !== 'hedged') return unmarked
  if (unmarked && !standsAlone(unmarked)) return unmarked
  const lastThree = choices.slice(-3).map(({ choice }) => choice)
  return isRollCall(lastThree, syntax.rivals) ? 'hedged' : latest?.choice
}

/** The conclusion of a response that doubts its marked answer and works the problem again. */
function afterDoubt<Value>(
  text: string,
  from: number,
  candidates: readonly Candidate<Value>[],
  syntax: AnswerSyntax<Value>,
): Candidate<Value> | undefined {
  const doubt = text.slice(from).search(DOUBT)
  if (doubt < 0) return undefined
  const later = candidates.filter(({ start, dismissed }) => start > from + doubt && !dismissed)
  const conclusion = syntax.implied(later)
  return typeof conclusion === 'object' && concludes(conclusion) ? conclusion : undefined
}

/** A last line that is only a candidate, unless it is the next item of a list that was cut off. */
function isClosingLine(
  text: string,
  last: Candidate<unknown>,
  previous?: Candidate<unknown>,
): boolean {
  if (!standsAlone(last) || wordsOf(text.slice(last.end)).length > 0) return false
  if (!previous || previous.inWords || wordsOf(previous.lead).length > 0) return true
  return text.slice(previous.end, last.start).split('\n', 3).length !== 2
}

/** Three different answers in a row, the last given no more weight than the others. */
function isRollCall<Value>(choices: Choice<Value>[], rivals: Rivalry<Value>): boolean {
  const [first, second, third] = choices.filter((choice) => typeof choice === 'object')
  if (!first || !second || !third || concludes(third)) return false
  if (/answer/i.test(third.lead) && !/answer/i.test(second.lead)) return false
  return (
    rivals(first.value, second.value) &&
    rivals(second.value, third.value) &&
    rivals(first.value, third.value)
  )
}

interface Statement<Value> {
  text: string
  commitment: Commitment
  inside: Candidate<Value>[]
}

/** Undefined when the statement commits to nothing, and so leaves an earlier answer standing. */
function choiceIn<Value>(
  { text, commitment, inside }: Statement<Value>,
  syntax: AnswerSyntax<Value>,
): Choice<Value> | undefined {
  const { form, start, end } = commitment
  if (form === 'cut') return 'no_answer'
  const live = inside.filter(({ dismissed }) => !dismissed)
  const [first] = live
  if (first && wordsOf(text.slice(start, first.start)).every((word) => FILLER.test(word))) {
    const crowded = form === 'box' && live.some((other) => sharesBox(first, other, syntax.rivals))
    return crowded ? 'hedged' : first
  }
  const statement = text.slice(start, end)
  if (REFUSAL.test(statement)) return 'no_answer'
  if (first) return form === 'phrase' && first.inWords ? undefined : syntax.implied(live)
  if (inside.length > 0) return undefined
  if (form === 'box') return statement.trim() === '' ? undefined : 'no_answer'
  // A short label such as "Answer: K" is an answer, though not one that we can read.
  const words = wordsOf(statement).filter((word) => !FILLER.test(word)).length
  return words === 1 && text[end] !== BOX_OPEN && !statement.endsWith(':') && form === 'label'
    ? 'no_answer'
    : undefined
}

function sharesBox<Value>(
  first: Candidate<Value>,
  other: Candidate<Value>,
  rivals: Rivalry<Value>,
) {
  const aside = other.inWords || isInParentheses(other.lead)
  return !aside && rivals(first.value, other.value)
}

/** "The answer is not B", of the answer that stood until then. */
function denies<Value>(
  { text, commitment, inside: [first] }: Statement<Value>,
  standing: Candidate<Value>,
  { rivals }: AnswerSyntax<Value>,
): boolean {
  if (!first?.dismissed || !text.startsWith('not ', commitment.start)) return false
  return first.values.some((value) => !rivals(standing.value, value))
}
