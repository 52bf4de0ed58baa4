import { isOptionLetter } from '../answers/choice.js'
import type { Reading } from '../answers/final-answer.js'
import { labelTokens } from '../answers/label-words.js'
import { type Claims, type Label, labelReader, meansNothingFound } from '../answers/labels.js'
import { plainText } from '../answers/plain-text.js'
import { selectionReader, spellOutLetters } from '../answers/selections.js'
import type { Case, ChoiceOption } from '../core/case.js'
import { fieldError } from '../core/parse.js'
import { isLettered, referencedLetter } from './choice-reference.js'
import { requireReferences } from './exact-score.js'

export interface LabelTask {
  wanted: ReadonlySet<string>
  read(answer: string): Reading<Claims>
}

const MOST_LABELS = 200
const NEGATED = /^(?:no|without|negative for) /i

/** The set that a case wants, and the reader that suits it: of letters, or of findings. */
export function labelTask(judgedCase: Case, configured: readonly Label[] | undefined): LabelTask {
  const given = judgedCase.options ?? []
  // More options than a question would letter are the labels of a data set.
  const options = isLettered(given) ? given : []
  const vocabulary =
    options === given
      ? configured
      : distinctLabels(given.map(({ text }) => text).filter((text) => !meansNothingFound(text)))
  const entries = referenceEntries(requireReferences(judgedCase), options, vocabulary ?? [])
  if (entries.length > MOST_LABELS) throw invalid(`has more than ${MOST_LABELS} labels`)

  if (options.length > 0 || (entries.length > 0 && entries.every(isOptionLetter))) {
    const wanted = new Set(entries.map((entry) => referencedLetter(entry, options)))
    if (wanted.size === 0) throw invalid('names no option')
    return { wanted, read: selectionReader(options) }
  }

  const findings = entries.filter((entry) => !meansNothingFound(entry) && !NEGATED.test(entry))
  if (findings.some((entry) => labelKey(entry) === '')) throw invalid('has a label with no words')
  const labels = vocabulary ?? distinctLabels(findings)
  const wanted = findings.map((entry) => {
    const label = labelSpelt(entry, labels)
    if (!label) throw invalid("has a label that is not in the judge's vocabulary")
    return label.name
  })
  return { wanted: new Set(wanted), read: labelReader(labels, vocabulary !== undefined) }
}

export function labelKey(text: string): string {
  return labelTokens(plainText(text))
    .map(({ key }) => key)
    .join(' ')
}

function labelSpelt(text: string, labels: readonly Label[]): Label | undefined {
  const key = labelKey(text)
  return labels.find(({ spellings }) => spellings.some((spelling) => labelKey(spelling) === key))
}

function distinctLabels(names: readonly string[]): Label[] {
  const byKey = new Map(names.map((name) => [labelKey(name), { name, spellings: [name] }]))
  return [...byKey.values()]
}

/** A list's entries are whole labels. A lone string may be a list, as data sets store them. */
function referenceEntries(
  references: readonly (string | number)[],
  options: readonly ChoiceOption[],
  vocabulary: readonly Label[],
): string[] {
  const entries = references.map((reference) => String(reference).trim())
  const [only] = entries
  if (only === undefined || entries.length > 1) return entries
  const isOneLabel =
    options.some(({ text }) => labelKey(text) === labelKey(only)) || labelSpelt(only, vocabulary)
  if (isOneLabel) return entries
  if (/^\[\s*(?:["']|\])/.test(only) && only.endsWith(']'))
    return Array.from(only.matchAll(/"([^"]*)"|'([^']*)'/g), (match) => match[1] ?? match[2] ?? '')

  const list = plainText(only).replace(/^[[{(\uE000](?=.*,)|(?<=,.{1,200})[\]}\uE001]$/g, '')
  const parts = (options.length > 0 ? spellOutLetters(list) : list).split(/[,;|\n]/)
  const letters = parts.flatMap((part) => part.split(/\band\b| /)).filter(Boolean)
  const split = letters.length > 0 && letters.every(isOptionLetter) ? letters : parts
  const labels = split.map((part) => part.replace(/^ ?(?:- |and )/, '').trim()).filter(Boolean)
  if (labels.length === 0) throw invalid('has no labels')
  return labels
}

function invalid(cause: string): Error {
  return fieldError('invalid_reference', 'reference', cause)
}
