import { type Candidate, contentWords, type Rivalry } from './candidates.js'
import { atEnd } from './patterns.js'

const OPENERS = String.raw`[ :,("'[\uE000]{0,4}$`
const FILLER = `(?:,? (?:it's|it|is|be|then|the|answer|option|choice|could|might|may|about|approximately|maybe|perhaps|possibly|even|also|an?)){0,6}`

const OFFERED_BEFORE = atEnd(
  new RegExp(
    String.raw`(?:(?:^|[,;(—-]|\b(?:but|though|although|and)) ?(?:or|alternatively|otherwise|maybe|perhaps|possibly|if not|unless|if (?:that|this)(?:'s| is) wrong|failing that)|\b(?:it|this|answer|but|though|and) (?:could|might|may|can)(?: well| equally| just as well)?(?: also)? be|(?:could|might|may) also be|(?:also|would) (?:accept|consider)|^ ?also|(?:second|backup|alternative|alternate|another|other|possible) (?:possible )?(?:answer|choice|guess|option|possibility)(?: would)?|\balternative)${FILLER}${OPENERS}`,
    'i',
  ),
)
const OFFERED_AFTER =
  /^[ )"'\]\uE001]{0,3}(?:(?:(?:is|are|seems?|(?:would|could|may|might|can) be) (?:also|equally|just as)|(?:would|could|may|might|can) also be) (?:an? |the )?(?:correct|right|good|possible|plausible|likely|valid|acceptable|true|answer|possibility)|(?:is|are) (?:correct|right|possible) (?:too|as well)|(?:could|may|might) be (?:correct|right|the answer)|cannot be (?:excluded|ruled out))\b/i
const LEFT_POSSIBLE =
  /^[ )\uE001]{0,3}(?:is|remains) (?:still )?(?:possible|plausible|a possibility)\b/i
const WITH_ODDS = /^[ :(\uE001]{1,4}\d{1,2} ?%/
const AFTER_OR = atEnd(new RegExp(String.raw`\bor${FILLER}${OPENERS}`, 'i'))
const CONDITION = /^[ ,("\uE001)]{0,3}(if|for|when|using|with|assuming)\b/i
const CONDITIONAL_SENTENCE = /(?:^|[;,]) ?(?:but |and |however,? )?(?:if|assuming|otherwise)\b/i
const LIST_NUMBER = /\n\d{1,2}[.)] /g

export interface Surroundings<Value> {
  text: string
  candidates: readonly Candidate<Value>[]
  rivals: Rivalry<Value>
}

/** Whether the response keeps another answer open beside the one at `index`. */
export function isHedged<Value>(index: number, surroundings: Surroundings<Value>): boolean {
  const { text, candidates, rivals } = surroundings
  const chosen = candidates[index]
  if (!chosen || chosen.hedged) return true
  const competes = (other: Candidate<Value>): boolean =>
    !other.dismissed && other.values.some((value) => rivals(chosen.value, value))

  const later = candidates.slice(index + 1)
  if (later.some((other) => competes(other) && isOfferedBeside(chosen, other))) return true

  const [next, afterNext] = later
  if (next && competes(next) && areListed(text, chosen, next)) {
    const rest = text.slice(next.end, afterNext?.start)
    const repeatsLeadIn = wordsBetween(text, chosen, next) !== ''
    if (repeatsLeadIn || contentWords(rest.replace(LIST_NUMBER, '')).length === 0) return true
  }

  // Saying the last of a list twice does not take back the others.
  for (let at = index; at > 0; at--) {
    const [earlier, current] = candidates.slice(at - 1, at + 1) as [typeof chosen, typeof chosen]
    const listed = areListed(text, earlier, current)
    // "The answer is A or B. The answer is B." has made up its mind.
    const settles =
      earlier.hedged && earlier.sentence < current.sentence && /answer/i.test(current.lead)
    if (settles && earlier.values.some((value) => !rivals(value, chosen.value))) return false
    if (competes(earlier)) return listed || areConditional(earlier, current) || isTentative(current)
    if (!listed) break
  }
  return false
}

/** Offered as one more possibility, so it does not replace the answer before it. */
function isTentative<Value>({ lead, trail }: Candidate<Value>): boolean {
  return OFFERED_BEFORE.test(lead) || OFFERED_AFTER.test(trail) || LEFT_POSSIBLE.test(trail)
}

function isOfferedBeside<Value>(chosen: Candidate<Value>, other: Candidate<Value>): boolean {
  if (OFFERED_BEFORE.test(other.lead) || OFFERED_AFTER.test(other.trail)) return true
  if (other.sentence !== chosen.sentence) return false
  if (LEFT_POSSIBLE.test(other.trail)) return true
  if (WITH_ODDS.test(chosen.trail) && WITH_ODDS.test(other.trail)) return true
  return (!other.inWords && AFTER_OR.test(other.lead)) || areConditional(chosen, other)
}

/** "60 if male, 51 if female", or two neighbouring sentences that each begin with "if". */
function areConditional<Value>(first: Candidate<Value>, second: Candidate<Value>): boolean {
  if (second.sentence - first.sentence > 1) return false
  const [one, other] = [first, second].map(({ trail }) => CONDITION.exec(trail)?.[1]?.toLowerCase())
  if (one && one === other) return true
  return CONDITIONAL_SENTENCE.test(first.lead) && CONDITIONAL_SENTENCE.test(second.lead)
}

/** Nothing stands between the two but linking words, or the first one's own lead-in again. */
function areListed<Value>(
  text: string,
  first: Candidate<Value>,
  second: Candidate<Value>,
): boolean {
  const between = wordsBetween(text, first, second)
  const leadIn = contentWords(first.lead).join(' ')
  const isMarked = /answer|\uE000/i.test(first.lead)
  if (between === '') return !first.trail.includes('→') && (isMarked || leadIn === '')
  return between === leadIn || (isMarked && (between === 'answer' || between === 'answer is'))
}

function wordsBetween<Value>(text: string, first: Candidate<Value>, second: Candidate<Value>) {
  return contentWords(text.slice(first.end, second.start).replace(LIST_NUMBER, '')).join(' ')
}
