import { hashValue } from '../../core/hash.js'
import { isRecord } from '../../core/json.js'
import { parseWith } from '../../core/parse.js'
import { readQuestion } from '../../scoring/question.js'
import { caseSchema, type Message } from '../../scoring/request-schema.js'
import type { Item } from '../item.js'
import type { RowContext, Source } from '../source.js'
import { isBlank } from '../tables/cells.js'
import type { Fields } from '../tables/columns.js'
import type { Row } from '../tables/row.js'

/** The columns of a case, under the names that trainers and public data sets give them. */
export const CASE_FIELDS = {
  id: ['question_id', 'uid', 'index', 'extra_info.id'],
  question: ['prompt', 'instruction', 'input', 'query', 'problem', 'messages'],
  reference: [
    'references',
    'reference_answer',
    'ground_truth',
    'reward_model.ground_truth',
    'gts',
    'gold',
    'solution',
    'answer',
  ],
  image: ['images', 'image_path', 'image_file', 'file_name'],
  options: ['choices'],
  kind: [],
  unit: [],
  analyte: [],
  tolerance: [],
  rubric: ['rubrics'],
  reasoning_open: [],
} as const satisfies Fields

export const RESPONSE_NAMES = ['completion', 'output', 'prediction', 'generation', 'solution_str']

const CHAT_START = /^\s*\[\s*\{\s*['"](?:role|content)['"]/

export type Given = Record<string, unknown>

/** An item without responses. `given` holds the case fields that the kind has read itself. */
export function readCase(row: Row, context: RowContext, source: Source, given: Given = {}): Item {
  const { images: labelImages, judge: _, ...label } = 'reference' in given ? {} : readLabel(row)
  const asked = 'question' in given || 'messages' in given ? {} : readPrompt(row)
  const present = Object.entries({ ...asked, ...label, ...given }).filter(([, v]) => !isBlank(v))
  const fields = parseWith(caseSchema, Object.fromEntries(present))
  const { text: question, images: inChat } = readQuestion(fields)
  if (!question && fields.reference === undefined && !fields.calculator) row.missing('question')
  if (fields.messages) fields.messages = fields.messages.map(withoutImages)

  const cells = [row.structure('image') ?? labelImages, inChat.map((image) => image.source)].flat()
  const images = cells
    .filter((cell) => !isBlank(cell))
    .flatMap((cell) => {
      try {
        return source.images.locate(cell, context.folders)
      } catch (error) {
        if (context.imagesOptional) return []
        throw error
      }
    })
  const { by, resampleBy } = source.options
  const cellText = (column: string) => String(row.column(column) ?? '').trim()
  const ownKey = () =>
    hashValue([question || fields, fields.options, images.map(({ hash }) => hash)])
  return {
    id: row.text('id') ?? String(context.number),
    place: context.place,
    resampleKey: (resampleBy && cellText(resampleBy)) || ownKey(),
    question,
    fields,
    images,
    responses: [],
    slices: Object.fromEntries(by.map((column) => [column, cellText(column) || '(none)'])),
  }
}

/** Whether two rows would be judged as one case. */
export function caseKey({ fields, images }: Item): string {
  return hashValue([fields, images.map(({ hash }) => hash)])
}

function readPrompt(row: Row): Given {
  const chat = chatIn(row, 'question')
  return chat ? { messages: chat } : { question: row.text('question') }
}

export function chatIn(row: Row, field: string): Message[] | undefined {
  const cell = row.value(field)
  if (typeof cell === 'string' && !CHAT_START.test(cell)) return undefined
  const turns = row.structure(field)
  const isChat = Array.isArray(turns) && turns.every((turn) => isRecord(turn) && turn.role)
  return isChat && turns.length > 0 ? turns : undefined
}

/** A response is text, or a chat that ends with it. */
export function responseText(row: Row, field: string): string {
  const chat = chatIn(row, field)
  if (!chat) return row.asText(row.response(field), field)
  const { role, content } = chat.at(-1) as Message
  if (role !== 'assistant')
    throw row.fault(field, "the chat does not end with the assistant's turn")
  return Array.isArray(content)
    ? content.map((part) => part?.text ?? '').join('')
    : row.asText(content ?? '', field)
}

/** As in the trainers' dialects, a reference that is an object holds case fields. */
function readLabel(row: Row): Given {
  const reference = row.structure('reference')
  const isTyped =
    typeof reference === 'number' || Array.isArray(row.isCsv ? reference : row.value('reference'))
  const opened = row.number('reasoning_open')
  return {
    options: row.structure('options'),
    kind: row.text('kind')?.toLowerCase(),
    unit: row.text('unit'),
    analyte: row.text('analyte'),
    tolerance: row.structure('tolerance'),
    rubric: row.structure('rubric'),
    reasoning_open: opened === undefined ? undefined : opened !== 0,
    ...(isRecord(reference)
      ? reference
      : { reference: isTyped ? reference : row.text('reference') }),
  }
}

/** Images travel beside the chat, so that a condition can change them. */
function withoutImages(message: Message): Message {
  if (!Array.isArray(message.content)) return message
  return { ...message, content: message.content.filter(({ type }) => type.endsWith('text')) }
}
