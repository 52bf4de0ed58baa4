import type { ChoiceOption } from '../core/case.js'
import { answerList } from './answer-list.js'
import { type Candidate, findCandidates, wordsOf } from './candidates.js'
import { choiceText } from './choice.js'
import type { Reading } from './final-answer.js'
import type { Claims } from './labels.js'
import { optionMentions } from './option-mentions.js'

const ALTERNATIVE = /\b(?:or|maybe|possibly|perhaps|either|might be|could be|may be)\b/i
const DENIED_AFTER = /^[ ):—-]{0,4}(?:(?:is|are) )?(?:false|absent|no\b(?! \p{L})|not\b)/iu
const RUN_TOGETHER = /^\W*([A-J]{2,10})\W*$/

/** "ACD" as "A, C, D". Only in alphabetical order, which few abbreviations are. */
export function spellOutLetters(text: string): string {
  const letters = [...(RUN_TOGETHER.exec(text)?.[1] ?? '')]
  const ordered = letters.every((letter, at) => letter > (letters[at - 1] ?? ''))
  return letters.length > 0 && ordered ? letters.join(', ') : text
}

/** Reads the letters that a response picks in a select-all question. */
export function selectionReader(options: readonly ChoiceOption[]) {
  const mentionsIn = optionMentions(options)
  return (text: string): Reading<Claims> => {
    const { list: written, marked } = answerList(choiceText(text))
    const list = mentionsIn(written).length > 0 ? written : spellOutLetters(written)
    const mentions = mentionsIn(list)
    const candidates = findCandidates(list, mentions, () => false)
    const picked = candidates.filter((candidate) => !isDenied(candidate))
    // A marked list is one sentence, or one option a line. What follows only explains it.
    const isListed = ({ sentence, start, lead }: Candidate<string>): boolean =>
      sentence === picked[0]?.sentence ||
      (wordsOf(lead).length === 0 && list.slice(Math.max(0, start - 8), start).includes('\n'))
    const counted = marked ? picked.filter(isListed) : picked

    const isHedge = ({ hedged, lead, start, end }: Candidate<string>): boolean =>
      hedged || ALTERNATIVE.test(lead.slice(-16)) || ALTERNATIVE.test(between(start, end))
    let next = 0
    const between = (start: number, end: number): string => {
      while ((mentions[next]?.start ?? Infinity) < start) next++
      let links = ''
      for (; (mentions[next + 1]?.start ?? Infinity) < end; next++)
        links += ` ${list.slice(mentions[next]?.end, mentions[next + 1]?.start)}`
      return links
    }
    if (counted.some(isHedge)) return { missing: 'hedged' }
    const letters = counted.flatMap(({ values }) => values.map((value) => value.charAt(0)))
    if (letters.length === 0) return { missing: 'no_answer' }
    return { value: { affirmed: [...new Set(letters)].sort(), uncertain: [] } }
  }
}

function isDenied({ dismissed, trail }: Candidate<string>): boolean {
  return dismissed || DENIED_AFTER.test(trail)
}
