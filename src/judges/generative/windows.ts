import { fieldError } from '../../core/parse.js'
import type { PolicyResponse } from '../../core/response.js'
import type { Warning } from '../../core/warnings.js'
import { WindowExceeded } from './model.js'

/** A response, or as much of one as fits the model. */
export interface Passage {
  text: string
  /** The answer block, when there is text around it. */
  finalAnswer?: string | undefined
  isPart?: boolean
}

export interface Windows<Result> {
  /** One for each part of the response; nearly always, just one. */
  results: Result[]
  warnings: Warning[]
  truncated: boolean
}

/** With less, the model would have nothing to judge, or nothing to judge it by. */
const MIN_QUESTION_CHARS = 2000
const MIN_PART_CHARS = 500
/** A statement that is split in two is still whole in one of the parts. */
const OVERLAP_CHARS = 100
/** A longer answer block is not repeated beside each part, where it could never fit. */
const MAX_REPEATED_ANSWER_CHARS = 1000

const QUESTION_CUT: Warning = {
  code: 'truncated',
  message: 'question: is too long for the model, which read only its end',
}
const IN_PARTS: Warning = {
  code: 'read_in_parts',
  message: 'the response is too long for the model, which read it in parts; the worst counts',
}

export function passageOf({ visible, answer }: PolicyResponse): Passage {
  return { text: visible, finalAnswer: answer === visible ? undefined : answer }
}

/** Why a response earns 0 without being read, if it does. */
export function forfeitOf(response: PolicyResponse, maxChars: number): Warning | undefined {
  if (response.forfeit || response.visible.length <= maxChars) return response.forfeit
  return { code: 'too_long', message: `the response is longer than ${maxChars} characters` }
}

/**
 * Reads all of a response. Only the model knows its window, so this starts with everything and,
 * each time that is refused, halves the question and then splits the response.
 */
export async function readInWindows<Result>(
  whole: { question: string; passage: Passage },
  read: (question: string, passage: Passage) => Promise<Result>,
): Promise<Windows<Result>> {
  let truncated = false
  async function fit(question: string, passage: Passage): Promise<Result[]> {
    try {
      return [await read(question, passage)]
    } catch (error) {
      if (!(error instanceof WindowExceeded)) throw error
    }
    if (question.length > MIN_QUESTION_CHARS) {
      truncated = true
      return fit(question.slice(-Math.max(MIN_QUESTION_CHARS, question.length >> 1)), passage)
    }
    if (passage.text.length <= MIN_PART_CHARS) {
      const cause = "the case leaves no room for a response in the model's context window"
      throw fieldError('limit_exceeded', '', cause)
    }
    // One after the other, so that a case that can never fit fails after a few calls.
    const results: Result[] = []
    for (const half of halves(passage)) results.push(...(await fit(question, half)))
    return results
  }
  const results = await fit(whole.question, whole.passage)
  const warnings = [...(truncated ? [QUESTION_CUT] : []), ...(results.length > 1 ? [IN_PARTS] : [])]
  return { results, warnings, truncated }
}

function halves({ text, finalAnswer = '' }: Passage): Passage[] {
  const middle = text.length >> 1
  return [text.slice(0, middle + OVERLAP_CHARS), text.slice(middle - OVERLAP_CHARS)].map(
    (part) => ({
      text: part,
      finalAnswer: finalAnswer.length <= MAX_REPEATED_ANSWER_CHARS ? finalAnswer : undefined,
      isPart: true,
    }),
  )
}
