import type { ChoiceOption } from '../core/case.js'
import { BOX_MARKS } from './box.js'
import type { Mention } from './candidates.js'
import { atEnd, matchesOf } from './patterns.js'
import { PhraseIndex, tokenize } from './phrases.js'
import { plainText } from './plain-text.js'

const LETTER =
  /(?<![\p{Script=Latin}\p{Script=Greek}\d°^]|\p{L}['.]|\p{L}{2}-)[A-Ja-j](?![\p{Script=Latin}\d]|\+(?![A-J])|'\p{L}|-\p{L}{2}|\.\p{Ll})/gu
const NAMES_SOMETHING = atEnd(
  /(?:\b(?:vitamins?|hepatitis|type|group|class|grade|stage|factor|protein|troponin|influenza|h[ae]{1,2}moglobin|immunoglobulin|cytochrome|complex|phase|zone|lead|figure|panel|apolipoprotein|amphotericin|penicillin|cystatin|pugh) |\d ?|\p{L}{2}\/)$/iu,
)
const NAMED_BY_IT =
  /^(?: (?:cells?|lymphocytes?|waves?|fib(?:er|re)s?|bands?|proteins?|vitamins?|virus|antigens?|symptoms|peptide)\b|\. (?:coli|diff|difficile|pylori|influenzae|albicans|botulinum|perfringens|tetani|jejuni|trachomatis|fragilis|cereus|pertussis|anthracis|burgdorferi|histolytica|faecalis|neoformans|fumigatus|lamblia|ducreyi|diphtheriae)\b|\/\p{L}{2})/u
/** What may follow "A" or "I" when it is a letter, and not an article or a pronoun. */
const AFTER_A_LETTER =
  /^(?! [\p{L}\d])|^ (?:or|and|nor|is|was|are|as|because|since|but|if|for|to|through|vs|versus|seems|appears|fits|best fits|[A-J])(?![\p{L}\d-])/u
const CALLED_A_LETTER = atEnd(/\b(?:option|choice|letter|statement|answer) \(?$/i)
const LABEL_GAP = /^[ .:,)\]("'—-]{0,6}$/
const ENDS_PHRASE = /^[)"'\]]{0,2} ?(?:[.,;\n\uE001]|$)/

/** Finds options by letter and by text. A value holds several letters when options share a text. */
export function optionMentions(
  options: readonly ChoiceOption[],
): (text: string) => Mention<string>[] {
  const index = new PhraseIndex<string>()
  const spellings = new Map<string, string>()
  for (const { letter, text } of options) {
    const plain = plainText(text).replace(BOX_MARKS, '')
    spellings.set(letter, plain)
    // A lone letter in a response is always a letter, even where the options are blood groups.
    if (/^[A-J]\.?$/i.test(plain)) continue
    index.add(tokenize(plain), letter)
    if (/^a (?!and |or )\p{L}{2}/iu.test(plain)) index.add(tokenize(plain.slice(2)), letter)
  }

  return (text) => {
    const matches = options.length > 0 ? index.find(tokenize(text)) : []
    const texts = matches.map(({ values, start, end }) => {
      const exact = values.filter((letter) => spellings.get(letter) === text.slice(start, end))
      return { value: (exact.length > 0 ? exact : values).join(''), start, end, inWords: true }
    })
    return joinLabels(text, interleave(letterMentions(text), texts), spellings)
  }
}

function letterMentions(text: string): Mention<string>[] {
  const mentions: Mention<string>[] = []
  for (const { 0: letter, index: start } of matchesOf(text, LETTER)) {
    const before = text.slice(Math.max(0, start - 16), start)
    const after = text.slice(start + 1, start + 16)
    if (NAMES_SOMETHING.test(before) || NAMED_BY_IT.test(after)) continue
    if (/[AIai]/.test(letter) && !AFTER_A_LETTER.test(after) && !isPlainlyALetter(letter, before))
      continue
    mentions.push({ value: letter.toUpperCase(), start, end: start + 1 })
  }
  return mentions
}

/** In mid-sentence the article is not a capital. */
function isPlainlyALetter(letter: string, before: string): boolean {
  if (letter === 'A') return CALLED_A_LETTER.test(before) || /[\p{Ll},;] $/u.test(before)
  return letter === 'I' && CALLED_A_LETTER.test(before)
}

/** Both in order of position, less the letters that are part of an option's text. */
function interleave(letters: Mention<string>[], texts: Mention<string>[]): Mention<string>[] {
  let covered = 0
  return [...texts, ...letters]
    .sort((first, second) => first.start - second.start)
    .filter(({ start, end }) => {
      if (start < covered) return false
      covered = end
      return true
    })
}

/** "B. Aspirin" is one mention, and a vague one if aspirin is not option B. */
function joinLabels(
  text: string,
  mentions: Mention<string>[],
  spellings: ReadonlyMap<string, string>,
): Mention<string>[] {
  const joined: Mention<string>[] = []
  for (const mention of mentions) {
    const label = joined.at(-1)
    const isBareLetter = label && !label.inWords && label.end === label.start + 1
    if (!isBareLetter || !LABEL_GAP.test(text.slice(label.end, mention.start))) joined.push(mention)
    else if (!mention.inWords) {
      const isOwnText = spellings.get(label.value) === text.slice(mention.start, mention.end)
      if (isOwnText && /[.:)]/.test(text.charAt(label.end))) label.end = mention.end
      else joined.push(mention)
    } else if (mention.value.includes(label.value)) label.end = mention.end
    else if (ENDS_PHRASE.test(text.slice(mention.end, mention.end + 4)))
      Object.assign(label, { end: mention.end, vague: true })
    else joined.push(mention)
  }
  return joined
}
