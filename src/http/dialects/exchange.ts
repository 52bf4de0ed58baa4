import { z } from 'zod'
import { withoutStopTokens } from '../../answers/chat-template.js'
import { hasImagePlaceholder } from '../../answers/chat-template-images.js'
import { KNOWN_TEMPLATES, readPrompt } from '../../answers/chat-template-prompt.js'
import { isRecord, parseJson } from '../../core/json.js'
import { fieldError } from '../../core/parse.js'
import { checkLength } from '../../scoring/group.js'
import { readQuestion } from '../../scoring/question.js'
import type { Message } from '../../scoring/request-schema.js'
import type { ScoringSettings } from '../../scoring/settings.js'

/** One sample as a trainer sends it. */
export interface Exchange {
  prompt: string | Message[]
  response: string
  label: unknown
  /** For samples whose label names no judge. */
  judge: string | undefined
}

export const labelSchema = z
  .unknown()
  .describe('The reference; or case fields, as an object or a JSON string of one')

/** Translates a sample into the body that /score would be sent. */
export function scoreBody(exchange: Exchange, settings: ScoringSettings): Record<string, unknown> {
  const label = readLabel(exchange.label, settings)
  const { prompt } = exchange
  if (typeof prompt === 'string') checkLength('prompt', prompt.length, settings)
  const { messages, reasoningOpen } =
    typeof prompt === 'string'
      ? readPrompt(prompt, settings.reasoning_markers)
      : { messages: prompt, reasoningOpen: false }

  const labelAsks = isGiven(label.question) || isGiven(label.messages)
  if (!messages && !labelAsks) {
    const cause =
      `its chat template is unknown (${KNOWN_TEMPLATES}); ` +
      'make the label a JSON object with `question` and `reference`, or use the Python client'
    throw fieldError('invalid_request', 'prompt', cause)
  }
  const question = readQuestion({ messages })
  const images = isGiven(label.images) ? label.images : question.images.map(({ source }) => source)
  const expectsImage =
    question.expectsImage ||
    (!messages && typeof prompt === 'string' && hasImagePlaceholder(prompt))
  if (expectsImage && ![images, label.messages, label.reference, label.calculator].some(isGiven)) {
    const cause =
      'it has an image placeholder, but the label holds neither `images` nor `reference`'
    throw fieldError('invalid_request', 'prompt', cause)
  }
  return {
    ...label,
    ...(labelAsks ? {} : { question: question.text }),
    images,
    judge: isGiven(label.judge) ? label.judge : exchange.judge,
    reasoning_open: reasoningOpen || label.reasoning_open,
    responses: [withoutStopTokens(exchange.response)],
  }
}

function readLabel(label: unknown, settings: ScoringSettings): Record<string, unknown> {
  // "{A}" is a reference. What opens like an object must be one, or it would be graded against.
  const opensObject = typeof label === 'string' && /^\s*\{\s*(?:["']|\}\s*$)/.test(label)
  const value = opensObject ? parseJson(label, settings, 'label') : label
  if (!isRecord(value)) return { reference: value }
  if (isGiven(value.responses)) {
    throw fieldError('invalid_request', 'label.responses', 'a label holds only case fields')
  }
  return value
}

export function isGiven(value: unknown): boolean {
  return Array.isArray(value)
    ? value.length > 0
    : value !== undefined && value !== null && value !== ''
}
