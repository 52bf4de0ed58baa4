import type { PolicyResponse } from '../core/response.js'
import { BOX_CLOSE, BOX_MARKS, BOX_OPEN } from './box.js'
import { latexToPlain } from './latex.js'
import { stripTemplateTokens } from './template-tokens.js'

const TAG = /(<\/?(?:think|answer)>)/i
const CONTENT = /[\p{L}\p{N}]/u

/** Whether a raw response has a shape. `reasoningOpen`: the prompt ended with `<think>`. */
export type Shape = (response: PolicyResponse, reasoningOpen: boolean) => boolean

export const SHAPES = {
  'think-answer': ({ raw }, open) => isAnswerBlock(afterThinking(raw, open)),
  'think-boxed': ({ raw }, open) => hasOneBox(withinAnswerBlock(afterThinking(raw, open))),
  think: ({ raw }, open) => CONTENT.test(withinAnswerBlock(afterThinking(raw, open))),
  boxed: ({ visible }) => hasOneBox(visible),
} as const satisfies Record<string, Shape>

/** What follows one leading, non-empty think block. Empty if the response has no such block. */
function afterThinking(raw: string, reasoningOpen: boolean): string {
  const text = stripTemplateTokens(raw).trim()
  const whole = reasoningOpen && !text.startsWith('<think>') ? `<think>${text}` : text
  const [before, opener, thought = '', closer] = whole.split(TAG, 4)
  if (before !== '' || opener !== '<think>' || closer !== '</think>') return ''
  return CONTENT.test(thought) ? whole.slice(`${opener}${thought}${closer}`.length).trim() : ''
}

function isAnswerBlock(text: string): boolean {
  return text.startsWith('<answer>') && CONTENT.test(withinAnswerBlock(text))
}

/** The content of a text that is one answer block or has no tags at all; otherwise empty. */
function withinAnswerBlock(text: string): string {
  const parts = text.split(TAG, 6)
  if (parts.length === 1) return text
  const [before, opener, content = '', closer, after] = parts
  const isOneBlock = parts.length === 5 && opener === '<answer>' && closer === '</answer>'
  return isOneBlock && before === '' && after === '' ? content : ''
}

function hasOneBox(text: string): boolean {
  if (text.split('\\boxed', 3).length !== 2) return false
  const plain = latexToPlain(text.slice(text.indexOf('\\boxed')).replace(BOX_MARKS, ''))
  const close = plain.indexOf(BOX_CLOSE)
  return plain.startsWith(BOX_OPEN) && close > 0 && CONTENT.test(plain.slice(0, close))
}
