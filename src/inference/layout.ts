// The twin of `lay_out` in training/medjudge_training/tokens.py.
import type { Manifest } from './bundle.js'

type TextShape = Manifest['text']

const TOKEN = { pad: 0, start: 1, separator: 2, mark: 4 }
const SEGMENT = { frame: 0, question: 1, response: 2, questionTail: 3, reference: 4, image: 5 }
const FRAME_TOKENS = 6

export type CutField = 'question' | 'reference'

/** What stands around each window of a response. */
export interface Context {
  question: number[]
  questionTail: number[]
  reference: number[]
  cuts: CutField[]
}

export interface Sequence {
  tokens: number[]
  segments: number[]
}

/** The room does not depend on the response, so all of a group are read against the same text. */
export function fitContext(question: number[], reference: number[], shape: TextShape): Context {
  const questionTail = question.slice(-shape.question_tail)
  const room = shape.max_tokens - FRAME_TOKENS - shape.window - questionTail.length
  const keptReference = reference.slice(0, room - questionTail.length)
  const keptQuestion = question.slice(Math.max(0, question.length - (room - keptReference.length)))
  const cuts: CutField[] = []
  if (keptQuestion.length < question.length) cuts.push('question')
  if (keptReference.length < reference.length) cuts.push('reference')
  return { question: keptQuestion, questionTail, reference: keptReference, cuts }
}

/** Overlapping windows that cover every token. The last is full, so it is never a bare scrap. */
export function windowStarts(length: number, { window, overlap }: TextShape): number[] {
  const last = Math.max(0, length - window)
  const starts: number[] = []
  for (let start = 0; start < last; start += window - overlap) starts.push(start)
  return [...starts, last]
}

/** Where `layOut` puts the window. */
export const responseStart = (context: Context): number => context.question.length + 2

export function layOut(context: Context, window: number[]): Sequence {
  const parts: [number, number[]][] = [
    [SEGMENT.frame, [TOKEN.start]],
    [SEGMENT.question, context.question],
    [SEGMENT.frame, [TOKEN.mark]],
    [SEGMENT.response, window],
    [SEGMENT.frame, [TOKEN.separator]],
    [SEGMENT.questionTail, context.questionTail],
    [SEGMENT.frame, [TOKEN.mark]],
    [SEGMENT.reference, context.reference],
    [SEGMENT.image, [TOKEN.pad]],
    [SEGMENT.frame, [TOKEN.separator]],
  ]
  return {
    tokens: parts.flatMap(([, tokens]) => tokens),
    segments: parts.flatMap(([segment, tokens]) => tokens.map(() => segment)),
  }
}
