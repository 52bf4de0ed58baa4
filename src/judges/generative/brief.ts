import { isOptionLetter, loneLetter } from '../../answers/choice.js'
import type { Case, CaseImage } from '../../core/case.js'
import { fieldError } from '../../core/parse.js'
import type { Warning } from '../../core/warnings.js'

/** A case as a model is shown it. */
export interface Brief {
  question: string
  references: string[]
  images: readonly CaseImage[]
  /** About the parts of the case that were left out. */
  warnings: Warning[]
}

export interface Reads {
  question: boolean
  reference: boolean
  images: boolean
  rubric: boolean
}

const NEVER_READ = ['kind', 'analyte', 'tolerance', 'calculator'] as const

export function briefOf(judgedCase: Case, reads: Reads): Brief {
  const { question, options = [], images, rubric, unit } = judgedCase
  const asked = [question ?? '', ...options.map(({ letter, text }) => `${letter}. ${text}`)]
  const references = reads.reference ? referencesOf(judgedCase) : []
  const shown = reads.question ? asked.join('\n').trim() : ''
  if ((reads.question || reads.reference) && !shown && references.length === 0) {
    const field = reads.question ? 'question' : 'reference'
    throw fieldError('invalid_request', field, 'is required by this judge')
  }
  const ignored = [
    ...NEVER_READ.filter((field) => judgedCase[field] !== undefined),
    ...(!reads.question && (question || options.length > 0) ? ['question'] : []),
    ...(!reads.reference && judgedCase.references.length > 0 ? ['reference'] : []),
    ...(unit && references.length === 0 ? ['unit'] : []),
    ...(!reads.rubric && rubric ? ['rubric'] : []),
  ]
  const warnings = ignored.map(
    (field): Warning => ({ code: 'field_ignored', message: `this judge ignores ${field}` }),
  )
  if (!reads.images && images.length > 0) {
    warnings.push({ code: 'image_ignored', message: 'this judge does not look at images' })
  }
  return { question: shown, references, images: reads.images ? images : [], warnings }
}

/** A letter is spelt out with its option, and a number gets its unit. */
function referencesOf({ references, options, question, unit }: Case): string[] {
  return references.map((reference) => {
    const text = String(reference)
    if (unit && Number.isFinite(Number(text))) return `${text} ${unit}`
    if (!isOptionLetter(reference)) return text
    const option = options?.find(({ letter }) => letter === loneLetter(text))
    if (option) return `${option.letter}. ${option.text}`
    if (question && !options) return text
    if (options?.some((each) => each.text === text)) return text
    throw fieldError('invalid_reference', 'reference', 'is a letter that names no option')
  })
}
