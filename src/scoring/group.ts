import type { ZodType } from 'zod'
import type { Case } from '../core/case.js'
import { isRecord } from '../core/json.js'
import { fieldError, parseWith, pastLimit } from '../core/parse.js'
import type { Warning } from '../core/warnings.js'
import type { ImageSource, ImageSources } from '../images/source.js'
import {
  readCalculator,
  readOptions,
  readReferences,
  readRubric,
  readTolerance,
} from './case-fields.js'
import { type Question, readQuestion } from './question.js'
import {
  type CaseFields,
  type CompareRequest,
  caseSchema,
  compareRequest,
  MAX_LIST_LENGTH,
  type ScoreRequest,
  scoreRequest,
} from './request-schema.js'
import type { ScoringSettings } from './settings.js'

/** A validated case with its responses. It keeps no base64, so the request's body can be freed. */
export interface Group {
  /** The judge that the request names or that its fields select; otherwise the default judges. */
  judge: string | undefined
  fields: Omit<Case, 'key' | 'images'>
  images: ImageSource[]
  responses: string[]
  explain: boolean
  /** About the case, so they join every result's own. */
  warnings: Warning[]
}

export interface GroupReading {
  settings: ScoringSettings
  imageSources: ImageSources
}

const SYSTEM_IGNORED: Warning = {
  code: 'field_ignored',
  message: 'messages: system messages are not judged; put facts of the case in a user message',
}
const IMAGE_MISSING: Warning = {
  code: 'image_ignored',
  message: 'images: the question has an image placeholder, but no image was sent',
}

export function readScoreRequest(request: unknown, reading: GroupReading): Group {
  const parsed = parseRequest(scoreRequest, request, reading.settings)
  return readGroup(parsed, parsed.responses, reading)
}

export function readCompareRequest(request: unknown, reading: GroupReading): Group {
  const parsed = parseRequest(compareRequest, request, reading.settings)
  return readGroup(parsed, [parsed.response_a, parsed.response_b], reading)
}

export function checkResponseCount(count: number, limit: number, field: string): void {
  if (count > limit) throw pastLimit(field, `more than ${limit} responses`, 'max_responses')
}

function parseRequest<Output>(
  schema: ZodType<Output>,
  request: unknown,
  settings: ScoringSettings,
): Output {
  if (!isRecord(request)) return parseWith(schema, request)
  // Lengths come first, because validating a vast list of faults is slow.
  const lengthOf = (field: string) => (Array.isArray(request[field]) ? request[field].length : 0)
  checkResponseCount(lengthOf('responses'), settings.max_responses, 'responses')
  checkImageCount(lengthOf('images'), settings)
  for (const field of ['reference', 'messages', 'options', 'rubric']) {
    if (lengthOf(field) > MAX_LIST_LENGTH) {
      throw fieldError('limit_exceeded', field, `more than ${MAX_LIST_LENGTH} entries`)
    }
  }
  if (!Object.values(request).includes('')) return parseWith(schema, request)
  const present = Object.entries(request).filter(
    ([field, value]) => value !== '' || !Object.hasOwn(caseSchema.shape, field),
  )
  return parseWith(schema, Object.fromEntries(present))
}

function readGroup(
  given: ScoreRequest | CompareRequest,
  responses: string[],
  reading: GroupReading,
): Group {
  const { settings } = reading
  for (const field of ['question', 'reference', 'options', 'unit', 'analyte', 'rubric'] as const) {
    checkLength(field, textLength(given[field]), settings)
  }
  const question = readQuestion(given)
  checkLength('messages', question.text.length, settings)
  const fields = withoutUndefined({
    question: question.text || undefined,
    references: readReferences(given, settings.reasoning_markers),
    options: readOptions(given, settings),
    kind: given.kind ?? undefined,
    unit: given.unit?.trim() || undefined,
    analyte: given.analyte?.trim() || undefined,
    tolerance: readTolerance(given),
    calculator: readCalculator(given),
    rubric: readRubric(given, settings),
    reasoningOpen: given.reasoning_open ?? false,
  })
  const images = locateImages(given, question, reading)

  // Without a reference, the question and its images are all that a judge has to go on.
  const unaided = fields.references.length === 0 && !fields.calculator
  const lacksImage = unaided && question.expectsImage && images.length === 0
  const warnings = [
    ...(unaided && question.hasSystemText ? [SYSTEM_IGNORED] : []),
    ...(lacksImage ? [IMAGE_MISSING] : []),
  ]
  const judge = given.judge ?? selectJudge(fields)
  return { judge, fields, images, responses, explain: given.explain ?? false, warnings }
}

function selectJudge(fields: Group['fields']): string | undefined {
  if (fields.options) return 'choice'
  const { kind, unit, analyte, tolerance, calculator } = fields
  return kind || unit || analyte || tolerance || calculator ? 'calculation' : undefined
}

function locateImages(given: CaseFields, question: Question, reading: GroupReading) {
  // Trainers often hold one image both in the chat and in a column of its own.
  const listed = (given.images ?? [])
    .map((source, index) => ({ source, field: `images[${index}]` }))
    .filter(({ source }) => !question.images.some((inChat) => inChat.source === source))
  const all = [...question.images, ...listed]
  checkImageCount(all.length, reading.settings)
  return all.map(({ source, field }) => reading.imageSources.locate(source, field))
}

function checkImageCount(count: number, { max_images }: ScoringSettings): void {
  if (count > max_images) throw pastLimit('images', `more than ${max_images} images`, 'max_images')
}

export function checkLength(
  field: string,
  length: number,
  { max_text_chars }: ScoringSettings,
): void {
  if (length <= max_text_chars) return
  throw pastLimit(field, `longer than ${max_text_chars} characters`, 'max_text_chars')
}

/** The characters in all the strings of a JSON value. */
export function textLength(value: unknown): number {
  if (typeof value === 'string') return value.length
  if (typeof value !== 'object' || value === null) return 0
  let length = 0
  for (const member of Array.isArray(value) ? value : Object.values(value))
    length += textLength(member)
  return length
}

function withoutUndefined<Fields extends object>(fields: Fields): Fields {
  const present: Partial<Fields> = {}
  for (const name in fields) if (fields[name] !== undefined) present[name] = fields[name]
  return present as Fields
}
