// What passes between the service and a worker that hosts a sequence classifier.
import type { CutField } from '../layout.js'
import type { Stamps } from '../model-files.js'

export const CLASSIFIER_WORKER = new URL('./worker-main.js', import.meta.url)

export const FIELDS = ['question', 'reference', 'response'] as const
export type Field = (typeof FIELDS)[number]
export type Texts = Record<Field, string>

/** The operator's text, in which special tokens count, and the places for a case's text. */
export type Template = (string | { field: Field })[]

export interface InputFormat {
  /** One text, or a pair. */
  templates: Template[]
  /** The tokenizer adds its own special tokens. A chat template has written them already. */
  framed: boolean
}

export interface ClassifierModel {
  graph: string
  tokenizer: string
  stamps: Stamps
  format: InputFormat
  /** Named by the tokenizer's config, beside those that tokenizer.json marks. */
  specialTokens: string[]
  /** Without them, every token is of type 0. */
  hasTokenTypes: boolean
  padId: number
  maxTokens: number
  labelCount: number
}

export interface ClassifyJob {
  kind: 'read'
  question: string
  /** At least one; "" stands for no reference. */
  references: string[]
  /** Each is read on its own. */
  responses: string[]
}

export type Classified =
  | { unread: 'empty' | 'too_long' }
  | {
      /** By reference, response, window and label. */
      logits: number[][][][]
      cuts: CutField[]
    }

export interface ClassifierContract {
  settings: ClassifierModel
  job: ClassifyJob
  results: { read: Classified }
}
