import { hasImagePlaceholder, withoutImagePlaceholders } from '../answers/chat-template-images.js'
import { fieldError } from '../core/parse.js'
import type { CaseFields, Message } from './request-schema.js'

export interface Question {
  text: string
  /** The images inside `messages`. */
  images: { source: string; field: string }[]
  /** It marks a place for an image that it does not hold. */
  expectsImage: boolean
  /** It has a system message, which `text` leaves out. */
  hasSystemText: boolean
}

const SPEAKERS = { user: 'User', assistant: 'Assistant', tool: 'Tool' } as const

/** One text for a question, whether it came as a string or as a chat. */
export function readQuestion({ question, messages }: CaseFields): Question {
  if (!messages?.length) return readPlain(question ?? '')
  if (question)
    throw fieldError('invalid_request', 'messages', 'send question or messages, not both')

  const read = messages.map((message, index) => ({
    role: message.role,
    ...readMessage(message, `messages[${index}]`),
  }))
  // Templates add system text of their own, so keeping it would make scores differ by route.
  const turns = read.flatMap(({ role, text }) =>
    role === 'system' || role === 'developer' || !text ? [] : [{ speaker: SPEAKERS[role], text }],
  )
  if (read.findLast(({ role, text }) => text || role === 'user')?.role === 'assistant') {
    const cause =
      "ends with the assistant's turn; send only the prompt, and that turn as a response"
    throw fieldError('invalid_request', 'messages', cause)
  }
  return {
    text: turns
      .map(({ speaker, text }) => (turns.length === 1 ? text : `${speaker}: ${text}`))
      .join('\n\n'),
    images: read.flatMap(({ images }) => images),
    expectsImage: read.some(({ expectsImage }) => expectsImage),
    hasSystemText: read.filter(({ text }) => text).length > turns.length,
  }
}

function readPlain(text: string): Question {
  return {
    text: withoutImagePlaceholders(text),
    images: [],
    expectsImage: hasImagePlaceholder(text),
    hasSystemText: false,
  }
}

function readMessage({ content }: Message, path: string): Question {
  if (!Array.isArray(content)) return readPlain(content ?? '')
  const parts = content.map((part, index): Question => {
    const field = `${path}.content[${index}]`
    if (part.type.endsWith('text')) {
      if (typeof part.text === 'string') return readPlain(part.text)
      throw fieldError('invalid_request', `${field}.text`, 'is required')
    }
    const url = typeof part.image_url === 'string' ? part.image_url : part.image_url?.url
    const source = url || part.image || part.url || part.path
    return { ...readPlain(''), images: source ? [{ source, field }] : [], expectsImage: !source }
  })
  return {
    text: parts.flatMap(({ text }) => text || []).join('\n'),
    images: parts.flatMap(({ images }) => images),
    expectsImage: parts.some(({ expectsImage }) => expectsImage),
    hasSystemText: false,
  }
}
