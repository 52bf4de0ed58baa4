import type { CaseImage } from '../core/case.js'
import type { Inquiry } from '../judges/generative/model.js'
import { promptOf, takesOneToken } from '../judges/upstream/chat-request.js'
import { questionsOf } from '../judges/vlm/questions.js'

/** One line of prompts.jsonl, less its images. */
export interface Lesson {
  prompt: string
  chosen: string
  rejected: string
}

/** By aspect, the right verdict on a pair in one order, and a wrong one. */
export type Verdicts = Map<string, Omit<Lesson, 'prompt'>>

/** How one kind of judge puts an inquiry to its model. */
export interface Manner {
  lessons(inquiry: Inquiry, verdicts: Verdicts): Lesson[]
  /** An image file of what the model is shown. */
  picture(image: CaseImage): Promise<Uint8Array>
  extension: string
  imageSide?: number
}

/** Each aspect is a question of its own, so one without a label is simply left out. */
export function localLessons(inquiry: Inquiry, verdicts: Verdicts): Lesson[] {
  const questions = questionsOf(inquiry.fields)
  return inquiry.fields.flatMap(({ key }, at) => {
    const verdict = verdicts.get(key)
    return verdict ? { prompt: inquiry.text() + questions[at]?.ending, ...verdict } : []
  })
}

/** One reply holds every aspect, so each needs a label. */
export function upstreamLessons(inquiry: Inquiry, verdicts: Verdicts): Lesson[] {
  const keys = inquiry.fields.map(({ key }) => key)
  if (!keys.every((key) => verdicts.has(key))) return []
  const reply = (side: 'chosen' | 'rejected') => {
    const members = keys.map((key) => [key, verdicts.get(key)?.[side] as string] as const)
    if (takesOneToken(inquiry)) return members[0]?.[1] as string
    return `{${members.map(([key, value]) => `"${key}": "${value}"`).join(', ')}}`
  }
  return [{ prompt: promptOf(inquiry), chosen: reply('chosen'), rejected: reply('rejected') }]
}
