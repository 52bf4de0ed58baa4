import type { CaseImage } from '../../core/case.js'
import type { Warning } from '../../core/warnings.js'

/** One thing to decide. Each choice starts with a token of its own. */
export interface Field {
  key: string
  choices: readonly (string | number)[]
}

/** One question to a generative model. */
export interface Inquiry {
  /**
   * All of the prompt but the form of the reply, which is the model's own business. Call it when
   * the model is free: a burst's prompts, all written at once, would each hold their whole case.
   */
  text(): string
  images: readonly CaseImage[]
  fields: readonly Field[]
  /** Whether the judge gives reasons. */
  reason: boolean
  /** The caller wants the reason. Never set unless the judge `explainsOnRequest`. */
  explain: boolean
}

export interface Ruling {
  /** For each field's key, the probability of each of its choices, in their order. */
  chances: Record<string, number[]>
  reason?: string | undefined
}

/** All that a kind of generative judge has to supply. */
export interface JudgeModel {
  /** Throws for an image that cannot be read, so that a bad case fails whatever its responses. */
  checkImages(images: readonly CaseImage[]): Promise<Warning[]>
  /** Throws WindowExceeded when the inquiry is too long for the model. */
  ask(inquiry: Inquiry, signal: AbortSignal): Promise<Ruling>
}

/** Never reaches a caller: the judge tries again with less text. */
export class WindowExceeded extends Error {
  override readonly name = 'WindowExceeded'
}

/** What stands in for a reason. `chosen` has the index of each field's choice. */
export function inWords(fields: readonly Field[], chosen: readonly number[]): string {
  return fields.map(({ key, choices }, at) => `${key}: ${choices[chosen[at] ?? 0]}`).join(', ')
}

/** The mean of `values`, one for each choice of the field, under the ruling's probabilities. */
export function expectation({ chances }: Ruling, key: string, values: readonly number[]): number {
  return values.reduce((sum, value, at) => sum + value * (chances[key]?.[at] ?? Number.NaN), 0)
}
