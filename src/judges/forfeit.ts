import type { Score } from '../core/score.js'
import type { Warning } from '../core/warnings.js'

/** The score of a response that earns nothing by rule. Never for a failure to judge. */
export function forfeitScore(aspects: readonly string[], reason: Warning): Score {
  return {
    reward: 0,
    aspects: Object.fromEntries(aspects.map((aspect) => [aspect, 0])),
    truncated: false,
    warnings: [reason],
  }
}
