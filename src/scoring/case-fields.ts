import { unwrapResponse } from '../answers/unwrap.js'
import type { CalculatorCall, ChoiceOption, Criterion, Tolerance } from '../core/case.js'
import { type JsonLimits, parseJson } from '../core/json.js'
import { fieldError, fieldPath, parseWith } from '../core/parse.js'
import type { ReasoningMarker } from '../core/response.js'
import { type CaseFields, MAX_CRITERIA, optionsSchema, rubricSchema } from './request-schema.js'

const LETTERS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ'

export function readReferences(
  { reference }: CaseFields,
  markers: readonly ReasoningMarker[],
): (string | number)[] {
  if (reference === null || reference === undefined) return []
  const isList = Array.isArray(reference)
  const read = (isList ? reference : [reference]).map((entry, index) => {
    if (entry === '' || typeof entry === 'number') return entry
    const { answer, forfeit } = unwrapResponse(entry, { markers, reasoningOpen: false })
    if (!forfeit) return answer
    const cause = forfeit.code === 'empty_response' ? 'holds no answer text' : forfeit.message
    throw fieldError('invalid_reference', isList ? `reference[${index}]` : 'reference', cause)
  })
  return read.filter((entry) => entry !== '')
}

/** An empty option is left out and keeps its letter unused, as when a table pads short rows. */
export function readOptions({ options }: CaseFields, limits: JsonLimits) {
  if (options === null || options === undefined) return undefined
  const given =
    typeof options === 'string'
      ? parseWith(optionsSchema.nullable(), parseJson(options, limits, 'options'), {
          path: ['options'],
        })
      : options
  const entries = Object.entries(given ?? {})
  if (entries.length > LETTERS.length) {
    throw fieldError('invalid_request', 'options', 'there are more options than letters')
  }
  const lettered = entries.map(([key, value], index): ChoiceOption => {
    const letter = Array.isArray(given) ? LETTERS.charAt(index) : key.trim().toUpperCase()
    if (!/^[A-Z]$/.test(letter)) {
      throw fieldError('invalid_request', fieldPath(['options', key]), 'the key must be a letter')
    }
    return { letter, text: String(value ?? '').trim() }
  })
  const read = lettered.filter(({ text }) => text)
  if (new Set(read.map(({ letter }) => letter)).size < read.length) {
    throw fieldError('invalid_request', 'options', 'a letter is used twice')
  }
  return read.length > 0 ? read.sort((a, b) => (a.letter < b.letter ? -1 : 1)) : undefined
}

export function readTolerance({ tolerance }: CaseFields): Tolerance | undefined {
  if (!tolerance) return undefined
  const given = withoutNulls(tolerance)
  const shape = Object.keys(given).sort().join()
  if (shape === '') return undefined
  if (shape !== 'relative' && shape !== 'absolute' && shape !== 'max,min') {
    throw fieldError(
      'invalid_request',
      'tolerance',
      'expected {relative}, {absolute} or {min, max}',
    )
  }
  const read = given as Tolerance
  if ('min' in read && read.min > read.max) {
    throw fieldError('invalid_request', 'tolerance', 'min is greater than max')
  }
  return read
}

export function readCalculator({ calculator }: CaseFields): CalculatorCall | undefined {
  return calculator ? { id: calculator.id, inputs: withoutNulls(calculator.inputs) } : undefined
}

export function readRubric({ rubric }: CaseFields, limits: JsonLimits): Criterion[] | undefined {
  if (rubric === null || rubric === undefined) return undefined
  const parsed = typeof rubric === 'string' ? parseJson(rubric, limits, 'rubric') : rubric
  if (Array.isArray(parsed) && parsed.length > MAX_CRITERIA) {
    throw fieldError('limit_exceeded', 'rubric', `more than ${MAX_CRITERIA} criteria`)
  }
  const given = parseWith(rubricSchema, parsed ?? [], { path: ['rubric'] })
  const criteria = given.map((entry, index): Criterion => {
    const { criterion, weight, points } = typeof entry === 'string' ? { criterion: entry } : entry
    const refuse = (cause: string) => fieldError('invalid_request', `rubric[${index}]`, cause)
    if (criterion.trim() === '') throw refuse('the criterion is empty')
    if (typeof weight === 'number' && typeof points === 'number') {
      throw refuse('send weight or points, not both')
    }
    return { text: criterion.trim(), weight: weight ?? points ?? 1 }
  })
  if (criteria.length === 0) return undefined
  if (criteria.some(({ weight }) => weight > 0)) return criteria
  throw fieldError('invalid_request', 'rubric', 'needs a criterion with a weight above 0')
}

function withoutNulls(record: object): Record<string, unknown> {
  return Object.fromEntries(
    Object.entries(record).filter(([, value]) => value !== null && value !== undefined),
  )
}
