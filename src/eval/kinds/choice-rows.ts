import type { ChoiceOption } from '../../core/case.js'
import { referencedLetter } from '../../judges/choice-reference.js'
import { readOptions } from '../../scoring/case-fields.js'
import { optionsSchema } from '../../scoring/request-schema.js'
import type { Item } from '../item.js'
import type { RowContext, Source } from '../source.js'
import type { Row } from '../tables/row.js'
import { ANSWER_FIELDS, withInlineAnswer } from './answer-files.js'
import { CASE_FIELDS, readCase } from './case-columns.js'

const LETTERS = [...'abcdefghij']
export const NO_JSON_LIMITS = { max_json_depth: Infinity, max_json_values: Infinity }
const { id, question, image, options } = CASE_FIELDS

export const CHOICE_FIELDS = {
  id,
  question,
  image,
  options,
  ...Object.fromEntries(
    LETTERS.map((each) => [`option_${each}`, [`choice_${each}`, `op${each}`, each]]),
  ),
  answer: ['correct_answer', 'correct_option', 'reference', 'gold', 'ground_truth', 'label'],
  answer_index: [],
  ...ANSWER_FIELDS,
}

/** The options become responses, labelled right or wrong. */
export function readChoice(row: Row, context: RowContext, source: Source): Item {
  const offered = readOffered(row)
  const right = rightOption(row, offered)
  const isRight = ({ text }: ChoiceOption) => text === right.text
  // With both letter and text, neither can be taken for another option's.
  const reference = offered.filter(isRight).map(({ letter, text }) => `(${letter}) ${text}`)
  const options = Object.fromEntries(offered.map(({ letter, text }) => [letter, text]))
  const item = readCase(row, context, source, { reference, options })
  if (!item.question) row.missing('question')
  const responses = offered.map((each) => ({
    text: each.text,
    labels: { right: Number(isRight(each)) },
  }))
  const name = row.value('image')
  const extra = {
    shown: withOptions(item),
    ...(typeof name === 'string' && name.length < 1024 && { image: name.trim() }),
  }
  return withInlineAnswer({ ...item, responses, extra }, row)
}

export function withOptions({ question, fields }: Item): string {
  const lines = Object.entries(fields.options ?? {}).map(([letter, text]) => `${letter}. ${text}`)
  return [question, ...lines].join('\n')
}

function readOffered(row: Row): ChoiceOption[] {
  const given =
    row.structure('options') ?? LETTERS.map((each) => row.text(`option_${each}`) ?? null)
  const { data: options } = optionsSchema.safeParse(given)
  if (!options) throw row.fault('options', 'expected a list of texts, or a map from letter to text')
  const offered = readOptions({ options }, NO_JSON_LIMITS) ?? row.missing('options')
  if (offered.length < 2) throw row.fault('options', 'expected two options or more')
  return offered
}

function rightOption(row: Row, offered: ChoiceOption[]): ChoiceOption {
  const index = row.number('answer_index')
  if (index !== undefined) {
    const option = offered.find(({ letter }) => letter.toLowerCase() === LETTERS[index])
    if (!option) throw row.fault('answer_index', 'names no option; the first is 0')
    return option
  }
  const answer = row.requiredText('answer')
  const spelt = offered.find(({ text }) => text === answer)
  // ReXInTheWild gives the text, and some of its options are the letters of subfigures.
  if (spelt && (answer.length > 1 || row.columnNames().includes('choice_a'))) return spelt
  if (!spelt && /^\d+$/.test(answer)) {
    throw row.fault(
      'answer',
      'is a number but no option; if it counts from 0, map answer_index to it',
    )
  }
  const letter = referencedLetter(answer, offered)
  return offered.find((option) => option.letter === letter) as ChoiceOption
}
