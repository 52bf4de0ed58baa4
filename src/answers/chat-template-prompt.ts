import { fieldError } from '../core/parse.js'
import type { ReasoningMarker } from '../core/response.js'
import {
  type ChatTemplate,
  detectTemplate,
  type Role,
  SPECIAL_TOKEN,
  TEMPLATE_NAMES,
  type Turn,
  turnsOf,
  withoutStopTokens,
} from './chat-template.js'
import { withoutImagePlaceholders } from './chat-template-images.js'
import { afterReasoning } from './reasoning.js'

export interface Prompt {
  /** Undefined when the prompt is in a template that is not known. */
  messages: { role: Role; content: string }[] | undefined
  /** It ends inside a reasoning block. */
  reasoningOpen: boolean
}

const MAX_TURNS = 4096
const BOS = /^\s*(?:<s>|<bos>|<\|begin_of_text\|>|<｜begin▁of▁sentence｜>)/

export const KNOWN_TEMPLATES = `the known ones are ${TEMPLATE_NAMES.join(', ')}`

/** Recovers the chat from a prompt as the policy saw it, with or without a template. */
export function readPrompt(text: string, markers: readonly ReasoningMarker[]): Prompt {
  const template = detectTemplate(text)
  if (!template) return readUntemplated(text, markers)
  const turns = promptTurns(text, template)
  const messages = turns.map(({ role, contentStart }, index) => ({
    role,
    content: withoutStopTokens(text.slice(contentStart, turns[index + 1]?.start)),
  }))
  // What the template writes at the start of the policy's turn is neither question nor response.
  const prefill = messages.at(-1)?.role === 'assistant' ? (messages.pop()?.content ?? '') : ''
  const reasoningOpen = markers.some(
    ({ open, close }) => prefill.lastIndexOf(open) > prefill.lastIndexOf(close),
  )
  for (const earlier of messages.filter(({ role }) => role === 'assistant')) {
    earlier.content = afterReasoning(earlier.content, { markers, reasoningOpen: false }) ?? ''
  }
  return { messages, reasoningOpen }
}

export function promptTurns(text: string, template: ChatTemplate): Turn[] {
  const turns: Turn[] = []
  for (const turn of turnsOf(text, template)) {
    if (turns.push(turn) > MAX_TURNS) {
      throw fieldError('limit_exceeded', 'prompt', `more than ${MAX_TURNS} turns`)
    }
  }
  return turns
}

function readUntemplated(text: string, markers: readonly ReasoningMarker[]): Prompt {
  const trimmed = text.replace(BOS, '').trimEnd()
  const opener = markers.find(({ open }) => trimmed.endsWith(open))?.open ?? ''
  const content = trimmed.slice(0, trimmed.length - opener.length)
  const isUnknown = SPECIAL_TOKEN.test(withoutImagePlaceholders(content))
  return {
    messages: isUnknown ? undefined : [{ role: 'user', content }],
    reasoningOpen: opener !== '',
  }
}
