import type { Warning } from './warnings.js'

export interface Score {
  /** In [0, 1], like every aspect. */
  reward: number
  aspects: Record<string, number>
  truncated: boolean
  warnings: Warning[]
  /** From exact judges: the answer that they read, or null. */
  extracted?: string | number | string[] | null
  /** From composite judges: each member's own score. */
  members?: Record<string, Score>
  /** From a cascade: the member whose score counts. */
  decided_by?: string
  /** With a rubric: the probability that each criterion is met, in the rubric's order. */
  criteria?: number[]
  /** From a reward model: its output before any squashing. */
  logit?: number
  /** From a hosted classifier: each label's raw output. */
  logits?: Record<string, number>
  /** From generative judges. Replies carry it only when the request asks to `explain`. */
  reason?: string
  /** The text that was judged. Replies carry it only when the request asks to `explain`. */
  judged?: string
}

export type Winner = 'A' | 'B' | 'tie'

export interface Preference {
  winner: Winner
  /** That A is better. */
  probability: number
}

export interface Verdict extends Preference {
  aspects: Record<string, Preference>
  warnings: Warning[]
  /** From a judge that saw both responses: what it said with A first. */
  reason?: string
  /** What it said with B first, so here "A" means B. */
  reason_swapped?: string
}
