import { choiceReader, choiceText, loneLetter } from '../answers/choice.js'
import { findCommitments } from '../answers/commitments.js'
import { optionMentions } from '../answers/option-mentions.js'
import { tokenize } from '../answers/phrases.js'
import { plainText } from '../answers/plain-text.js'
import type { ChoiceOption } from '../core/case.js'
import { fieldError } from '../core/parse.js'

/** Whether every option has a letter that the reader knows. */
export function isLettered(options: readonly ChoiceOption[]): boolean {
  return options.every(({ letter }) => letter <= 'J')
}

/** The option that a reference names, by its letter, by its text or by both. */
export function referencedLetter(
  reference: string | number,
  options: readonly ChoiceOption[],
): string {
  const text = String(reference).trim()
  const letter = loneLetter(text)
  const isOffered = (wanted: string): boolean =>
    options.length === 0 || options.some((option) => option.letter === wanted)

  if (letter && isOffered(letter)) {
    const [sameText] = text.length === 1 ? optionsSpelt(text, options.filter(mayBeLetter)) : []
    if (sameText && sameText.letter !== letter)
      throw invalid(
        `is both the letter of option ${letter} and the text of option ${sameText.letter}; write (${letter}) or (${sameText.letter})`,
      )
    return letter
  }
  const [sameText, twin] = optionsSpelt(text, options)
  if (sameText && twin)
    throw invalid(`is the text of both option ${sameText.letter} and ${twin.letter}; give a letter`)
  if (sameText) return sameText.letter

  const reading = choiceReader(options)(text)
  if ('value' in reading && reading.value.length === 1 && isMarked(text, options)) {
    if (isOffered(reading.value)) return reading.value
    throw invalid(`names option ${reading.value}, which is not among the options`)
  }
  if ('missing' in reading && reading.missing === 'hedged')
    throw invalid('names more than one option; send a list, or use the labels judge')
  if (options.length === 0) throw invalid('is not a letter from A to J, so it needs `options`')
  throw invalid('is neither the letter nor the text of an option')
}

/** Spares most options the work of `spelling`. */
function mayBeLetter({ text }: ChoiceOption): boolean {
  return !/[a-z]{4}/i.test(plainText(text))
}

function optionsSpelt(text: string, options: readonly ChoiceOption[]): ChoiceOption[] {
  const exact = options.filter((option) => option.text.trim() === text)
  if (exact.length > 0) return exact
  const wanted = spelling(text)
  return wanted === '' ? [] : options.filter((option) => spelling(option.text) === wanted)
}

function spelling(text: string): string {
  return tokenize(plainText(text))
    .map(({ key }) => key)
    .join(' ')
}

/** "B. Aspirin" or "The answer is B". A text that merely contains an option names none. */
function isMarked(text: string, options: readonly ChoiceOption[]): boolean {
  const plain = choiceText(text)
  if (findCommitments(plain).length > 0) return true
  const [first] = optionMentions(options)(plain)
  return Boolean(first && !first.inWords && /^(?:option )?\(?[A-J](?:[.:),]| -|$)/i.test(plain))
}

function invalid(cause: string): Error {
  return fieldError('invalid_reference', 'reference', cause)
}
