import type { ChoiceOption } from '../core/case.js'
import { boxed } from './box.js'
import type { Candidate } from './candidates.js'
import {
  type AnswerSyntax,
  concludes,
  type Reading,
  readFinalAnswer,
  standsAlone,
} from './final-answer.js'
import { optionMentions } from './option-mentions.js'
import { atEnd } from './patterns.js'
import { plainText } from './plain-text.js'

const LONE_LETTER = /^[([{\uE000]{0,2}([A-J])[)\]}\uE001]{0,2}[.:]?$/i
const BRACED_LETTER =
  /\uE000[^\uE000\uE001]*\uE001|(?<!(?:option|choice) )\{{1,2} ?([A-J](?:[ .,:)/][^{}\n\uE000\uE001]{0,200})?)\}{1,2}/gi
const CHOSEN_BEFORE = atEnd(
  /\b(?:is|be|it's|choose|select|pick|go with|going with|say|fits?|matches|supports?|points? to|leaves(?: us with)?)(?: most likely| probably)?:?(?: an?| the)?(?: option| choice)?[ ("[]{1,3}$/i,
)
const CHOSEN_AFTER =
  /^[ )"\]:—-]{0,4}(?:(?:this|that) (?:\w+ )?)?(?:(?:is|seems|would be) (?:the )?(?:correct|right|best|true|most \w+)|correct(?! \p{L})|[✅✓✔])/iu
const ABOUT_THE_QUESTION = /\b(?:most|best|correct|diagnosis|choose|select|pick|with)\b/i

/** The letter that a text consists of, as in "B", "(b)" or "{B}". */
export function loneLetter(text: string): string | undefined {
  return LONE_LETTER.exec(plainText(text))?.[1]?.toUpperCase()
}

export function isOptionLetter(reference: string | number): boolean {
  return loneLetter(String(reference)) !== undefined
}

/** Plain text in which `{A}` is a box too. */
export function choiceText(text: string): string {
  return plainText(text).replace(BRACED_LETTER, (whole, letter) => (letter ? boxed(letter) : whole))
}

/** Reads the chosen option's letter; several letters if it chose a text that options share. */
export function choiceReader(options: readonly ChoiceOption[]): (text: string) => Reading<string> {
  const syntax: AnswerSyntax<string> = {
    mentions: optionMentions(options),
    rivals,
    implied,
    preferred: (values) => values.find((letters) => letters.length === 1),
  }
  return (text) => readFinalAnswer(choiceText(text), syntax)
}

function rivals(first: string, second: string): boolean {
  return !first.includes(second) && !second.includes(first)
}

function implied(
  candidates: readonly Candidate<string>[],
): Candidate<string> | 'hedged' | undefined {
  const [first] = candidates
  const last = candidates.at(-1)
  if (!first || !last) return undefined

  const endorsed = candidates.filter(isEndorsed)
  const lastEndorsed = endorsed.at(-1)
  if (lastEndorsed && (concludes(lastEndorsed) || agreeWith(lastEndorsed, endorsed))) {
    if (!lastEndorsed.inWords || !opensWithLetter(first)) return lastEndorsed
  } else if (lastEndorsed) return 'hedged'

  // After a first line that is only a letter, lines about the other options are its explanation.
  const peers = candidates.filter(startsWithLetter)
  if (
    opensWithLetter(first) &&
    agreeWith(first, standsAlone(first) ? peers.filter(standsAlone) : peers)
  )
    return first
  if (agreeWith(last, candidates)) return last
  const closing = candidates.filter(({ sentence }) => sentence === last.sentence)
  return concludes(last) && agreeWith(last, closing) ? last : 'hedged'
}

function isEndorsed({ lead, trail, inWords }: Candidate<string>): boolean {
  if (CHOSEN_AFTER.test(trail)) return true
  return CHOSEN_BEFORE.test(lead) && (!inWords || ABOUT_THE_QUESTION.test(lead))
}

function startsWithLetter({ lead, inWords }: Candidate<string>): boolean {
  return !inWords && /^\W*(?:(?:option|choice)\W*)?$/i.test(lead)
}

function opensWithLetter(candidate: Candidate<string>): boolean {
  return candidate.sentence === 0 && startsWithLetter(candidate)
}

function agreeWith(chosen: Candidate<string>, others: readonly Candidate<string>[]): boolean {
  return others.every(({ values }) => values.every((value) => !rivals(chosen.value, value)))
}
