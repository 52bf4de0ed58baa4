import type { PolicyResponse, ReasoningMarker } from '../core/response.js'
import type { Warning } from '../core/warnings.js'
import { matchesOf } from './patterns.js'
import { afterReasoning, type ReasoningOptions } from './reasoning.js'
import { stripTemplateTokens } from './template-tokens.js'

export const DEFAULT_MARKERS: readonly ReasoningMarker[] = [
  { open: '<think>', close: '</think>' },
  { open: '<thinking>', close: '</thinking>' },
  { open: '<unused94>', close: '<unused95>' },
  { open: '## Thinking', close: '## Final Response' },
]

const UNFINISHED: Warning = { code: 'unfinished', message: 'the reasoning never closes' }
const EMPTY: Warning = { code: 'empty_response', message: 'the response holds no answer text' }
const CONFLICTING: Warning = { code: 'conflicting_answers', message: 'the answer blocks disagree' }

const ANSWER_TAG = /<(\/?)answer>/gi
const CONTENT = /[\p{L}\p{N}\p{S}]/u

/** Takes chat-template tokens, leading reasoning and answer tags off a policy's output. */
export function unwrapResponse(raw: string, options: ReasoningOptions): PolicyResponse {
  const rest = afterReasoning(raw, options)
  if (rest === undefined) return { raw, visible: '', answer: '', forfeit: UNFINISHED }

  const tagged = stripTemplateTokens(rest)
  const visible = tagged.replace(ANSWER_TAG, ' ').trim()
  const blocks = answerBlocks(tagged)
  const filled = blocks.filter((block) => CONTENT.test(block))
  const answer = blocks.length === 0 ? visible : (filled.at(-1) ?? '')

  if (!CONTENT.test(answer)) return { raw, visible, answer, forfeit: EMPTY }
  if (filled.length > 1 && new Set(filled.map(comparable)).size > 1)
    return { raw, visible, answer, forfeit: CONFLICTING }
  return { raw, visible, answer }
}

/** The last block may lack its closing tag, which samplers drop when it is their stop string. */
function answerBlocks(text: string): string[] {
  const blocks: string[] = []
  let start: number | undefined
  for (const tag of matchesOf(text, ANSWER_TAG)) {
    const closes = tag[1] === '/'
    if (closes && start !== undefined) blocks.push(text.slice(start, tag.index).trim())
    start = closes ? undefined : tag.index + tag[0].length
  }
  if (start !== undefined) blocks.push(text.slice(start).trim())
  return blocks
}

function comparable(block: string): string {
  return block.toLowerCase().replaceAll('*', '').replace(/\s+/g, ' ').trim().replace(/\.$/, '')
}
