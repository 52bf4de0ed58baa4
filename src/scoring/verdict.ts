import type { Preference, Score, Verdict } from '../core/score.js'
import type { Warning } from '../core/warnings.js'
import type { Judge } from '../judges/judge.js'

const OTHER_SIDE = { A: 'B', B: 'A', tie: 'tie' } as const

/** Made from two separate scores, so that neither response's position can matter. */
export function verdictOf(a: Score, b: Score, judge: Required<Pick<Judge, 'preference'>>): Verdict {
  const prefer = (first: number, second: number, aspect?: string): Preference => {
    if (first === second) return { winner: 'tie', probability: 0.5 }
    // Asked only with the higher score first, so a swap mirrors it whatever the calibration.
    const chance = judge.preference(Math.max(first, second), Math.min(first, second), aspect)
    const leader = Math.max(0.5, chance)
    return first > second
      ? { winner: 'A', probability: leader }
      : { winner: 'B', probability: 1 - leader }
  }
  const aspects = Object.entries(a.aspects).flatMap(([aspect, first]) => {
    const second = b.aspects[aspect]
    return second === undefined ? [] : [[aspect, prefer(first, second, aspect)]]
  })
  return {
    ...prefer(a.reward, b.reward),
    aspects: Object.fromEntries(aspects),
    warnings: mergeWarnings(a.warnings, b.warnings),
  }
}

/** The verdict on the same two responses, with A and B exchanged. */
export function mirrored({
  aspects,
  warnings,
  reason,
  reason_swapped,
  ...whole
}: Verdict): Verdict {
  const flip = ({ winner, probability }: Preference): Preference => ({
    winner: OTHER_SIDE[winner],
    probability: 1 - probability,
  })
  return {
    ...flip(whole),
    aspects: Object.fromEntries(Object.entries(aspects).map(([name, each]) => [name, flip(each)])),
    warnings,
    reason: reason_swapped,
    reason_swapped: reason,
  }
}

/** A warning that only one side has says which. */
function mergeWarnings(a: Warning[], b: Warning[]): Warning[] {
  const among = (others: Warning[], { code, message }: Warning) =>
    others.some((other) => other.code === code && other.message === message)
  const of = (side: string, { code, message }: Warning) => ({
    code,
    message: `${side}: ${message}`,
  })
  return [
    ...a.map((warning) => (among(b, warning) ? warning : of('response_a', warning))),
    ...b.filter((warning) => !among(a, warning)).map((warning) => of('response_b', warning)),
  ]
}
