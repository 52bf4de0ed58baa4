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
}
