// The limits of a reward model's reading, and what a reply says of them.
import { fieldError } from '../core/parse.js'
import type { Warning } from '../core/warnings.js'
import { MAX_RESPONSE_TOKENS } from '../inference/jobs.js'
import type { CutField } from '../inference/layout.js'

/** Each one costs a run of the model. */
const MAX_REFERENCES = 32
const KEPT = { question: 'end', reference: 'start' }

export const UNREAD: Record<'empty' | 'too_long', Warning> = {
  empty: { code: 'empty_response', message: 'the response has no visible text' },
  too_long: { code: 'too_long', message: `the response has over ${MAX_RESPONSE_TOKENS} tokens` },
}

export function checkReferenceCount({ length }: readonly string[]): void {
  if (length <= MAX_REFERENCES) return
  const cause = `has ${length} answers, and a reward model takes ${MAX_REFERENCES}`
  throw fieldError('limit_exceeded', 'reference', cause)
}

export function cutWarnings(cuts: readonly CutField[]): Warning[] {
  return cuts.map((field) => ({
    code: 'truncated',
    message: `${field}: is too long for the model, which read only its ${KEPT[field]}`,
  }))
}
