export interface CaseImage {
  /** SHA-256 of the bytes, in hex. */
  hash: string
  /** The file as it was sent, not yet decoded. */
  bytes: Uint8Array
  /** Where the request held it, such as `images[0]`, for error messages. */
  field: string
}

export interface ChoiceOption {
  /** An upper-case letter. */
  letter: string
  text: string
}

export const ANSWER_KINDS = ['decimal', 'integer', 'date', 'gestational-age'] as const
export type AnswerKind = (typeof ANSWER_KINDS)[number]

export type Tolerance = { relative: number } | { absolute: number } | { min: number; max: number }

export interface CalculatorCall {
  id: string
  /** Checked by the calculator library, which knows each calculator's inputs. */
  inputs: Record<string, unknown>
}

/** One line of a rubric. A negative weight marks a fault. */
export interface Criterion {
  text: string
  weight: number
}

/** What a group of responses shares, validated and with absent fields left out. */
export interface Case {
  /** A hash of everything below: cases with one key get the same scores. */
  key: string
  /** The `question` field, or the text of `messages`. */
  question?: string
  images: CaseImage[]
  /** Unwrapped like a response. Empty without a reference; one entry unless a list was sent. */
  references: (string | number)[]
  options?: ChoiceOption[]
  kind?: AnswerKind
  unit?: string
  analyte?: string
  tolerance?: Tolerance
  calculator?: CalculatorCall
  rubric?: Criterion[]
  reasoningOpen: boolean
}
