import type { Field, Inquiry } from '../generative/model.js'
import { answerWith } from '../generative/prompts.js'

export interface ReplyForm {
  format: 'json_schema' | 'json_object' | 'none'
  logprobs: boolean
  /** The last reply could not be read. At temperature 0, the same request would get it again. */
  insist: boolean
}

/** Room for the five grades and other spellings of them; each more adds to every token's reply. */
const TOP_LOGPROBS = 10
const MAX_REASON_CHARS = 800
const REASON_TOKENS = 512
const FIELD_TOKENS = 24

export function chatRequest(inquiry: Inquiry, pictures: string[], form: ReplyForm): object {
  const { fields, reason } = inquiry
  const isOneToken = takesOneToken(inquiry) && !form.insist
  return {
    // No system message: some chat templates refuse one.
    messages: [userMessage(promptOf(inquiry, form.insist), pictures)],
    temperature: 0,
    max_tokens: isOneToken ? 1 : (reason ? REASON_TOKENS : 0) + FIELD_TOKENS * (fields.length + 1),
    ...(form.logprobs ? { logprobs: true, top_logprobs: TOP_LOGPROBS } : {}),
    ...(isOneToken ? {} : responseFormat(inquiry, form.format)),
  }
}

export function takesOneToken({ fields, reason }: Inquiry): boolean {
  return fields.length === 1 && !reason
}

export function promptOf(inquiry: Inquiry, insist = false): string {
  const instruction =
    takesOneToken(inquiry) && !insist
      ? `${answerWith(inquiry.fields[0] as Field)}.`
      : jsonInstruction(inquiry, insist)
  return `${inquiry.text()}\n\n${instruction}`
}

export function userMessage(text: string, pictures: string[]): object {
  const images = pictures.map((url) => ({ type: 'image_url', image_url: { url } }))
  return { role: 'user', content: images.length > 0 ? [...images, { type: 'text', text }] : text }
}

function jsonInstruction({ fields, reason }: Inquiry, insist: boolean): string {
  const listed = ({ key, choices }: Field) =>
    `"${key}": ${choices.map((choice) => JSON.stringify(choice)).join('|')}`
  const members = [
    ...(reason ? ['"reason": "<two or three sentences>"'] : []),
    ...fields.map(listed),
  ]
  const warning = insist ? ' Write nothing else, keep it short, and leave out no key.' : ''
  return `Reply with one JSON object, with one value for each key:\n{${members.join(', ')}}${warning}`
}

function responseFormat({ fields, reason }: Inquiry, format: ReplyForm['format']): object {
  if (format === 'none') return {}
  if (format === 'json_object') return { response_format: { type: format } }
  const properties = {
    ...(reason ? { reason: { type: 'string', maxLength: MAX_REASON_CHARS } } : {}),
    ...Object.fromEntries(
      fields.map(({ key, choices }) => [
        key,
        { type: typeof choices[0] === 'number' ? 'integer' : 'string', enum: choices },
      ]),
    ),
  }
  const required = Object.keys(properties)
  const schema = { type: 'object', properties, required, additionalProperties: false }
  return {
    response_format: { type: format, json_schema: { name: 'verdict', strict: true, schema } },
  }
}
