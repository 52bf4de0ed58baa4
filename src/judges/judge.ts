import type { Abortable } from '../core/abort.js'
import type { Case } from '../core/case.js'
import type { PolicyResponse } from '../core/response.js'
import type { Score, Verdict } from '../core/score.js'

/** Pass it on whole: a copy made with `...` would lack its signal. */
export interface JudgeContext extends Abortable {
  /** One for each request. Aborts, with a MedjudgeError, at the deadline or when the caller goes. */
  readonly signal: AbortSignal
  /** The request wants reasons. Only a judge that `explainsOnRequest` is told. */
  explain?: boolean
}

/** Scores one response to the case that it was opened on. A failure throws; it is never a number. */
export type Scorer = (response: PolicyResponse) => Score | Promise<Score>

export type Pair = readonly [a: PolicyResponse, b: PolicyResponse]

export interface Judge {
  readonly aspects: readonly string[]
  readonly deterministic: boolean
  /** What changes its scores beyond its settings, such as weights and provider. Part of `version`. */
  readonly fingerprint: string
  /** It reads nothing of a case, so a request needs no question or reference. */
  readonly responseOnly?: boolean
  /** Its reasons cost extra, so it gives them only when its context says `explain`. */
  readonly explainsOnRequest?: boolean
  /** Facts for GET /judges, such as the provider that runs. */
  readonly details?: Record<string, string | number>
  /** Does the work that a group shares, and throws if the case cannot be judged. */
  open(judgedCase: Case, context: JudgeContext): Scorer | Promise<Scorer>
  /** Judges two responses side by side. Undefined leaves the verdict to their separate scores. */
  compare?(judgedCase: Case, pair: Pair, context: JudgeContext): Promise<Verdict | undefined>
  /** The chance that the first of two rewards, or scores of `aspect`, is the better. */
  preference?(first: number, second: number, aspect?: string): number
  /** False while it cannot take work, as when every worker is being replaced. */
  ready?(): boolean
  close?(): Promise<void>
}
