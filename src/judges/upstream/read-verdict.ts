import { isRecord } from '../../core/json.js'
import type { Field } from '../generative/model.js'
import { unreadable } from './failures.js'

export interface WrittenVerdict {
  /** For each field, the index of the choice that was written. */
  chosen: number[]
  reason: string | undefined
  /** It is one bare word, and not JSON. */
  isBare: boolean
}

const REASONING_END = '</think>'
/** Enough for any preamble, and a bound on the work that a rambling reply causes. */
const MAX_CANDIDATES = 16

/**
 * A verdict is the object that ends the reply and starts a line. One that is quoted in reasoning,
 * in prose or in the reason may be a policy's forgery, and never counts.
 */
export function readVerdict(content: string, fields: readonly Field[]): WrittenVerdict {
  const text = afterReasoning(content.trim())
  const [only] = fields
  if (only && fields.length === 1) {
    const bare = choiceIndex(only, text.replace(/^["*]{1,2}|["*.]{1,3}$/g, ''))
    if (bare >= 0) return { chosen: [bare], reason: undefined, isBare: true }
  }
  const object = finalObject(text)
  if (!object) throw unreadable(text ? 'it holds no verdict' : 'it is empty')
  const chosen = fields.map((field) => {
    const index = choiceIndex(field, object[field.key])
    if (index < 0) throw unreadable(`${field.key} is not one of ${field.choices.join(', ')}`)
    return index
  })
  const reason = typeof object.reason === 'string' ? object.reason.trim() : undefined
  return { chosen, reason, isBare: false }
}

/** -1 unless the value spells a choice, in any letter case. */
export function choiceIndex({ choices }: Field, value: unknown): number {
  if (typeof value !== 'string' && typeof value !== 'number') return -1
  const word = String(value).trim().toLowerCase()
  return choices.findIndex((choice) => String(choice).toLowerCase() === word)
}

function afterReasoning(text: string): string {
  if (text.startsWith('{')) return text
  const end = text.lastIndexOf(REASONING_END)
  if (end >= 0) return text.slice(end + REASONING_END.length).trim()
  if (text.startsWith('<think>')) throw unreadable('its reasoning never closes')
  return text
}

function finalObject(reply: string): Record<string, unknown> | undefined {
  const text = reply.endsWith('```') ? reply.slice(0, -3) : reply
  let tried = 0
  for (const { index, 0: opening } of text.matchAll(/^(?:```(?:json)?)?[ \t]*\{/gm)) {
    if (++tried > MAX_CANDIDATES) break
    try {
      const value = JSON.parse(text.slice(index + opening.length - 1))
      if (isRecord(value)) return value
    } catch {
      // Something follows it, so it is not the last.
    }
  }
  return undefined
}
