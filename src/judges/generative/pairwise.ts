import type { Preference, Verdict } from '../../core/score.js'
import type { Warning } from '../../core/warnings.js'
import { type AspectRule, preferenceOf } from './aspects.js'
import { expectation, type Ruling } from './model.js'

/** What each of SIDES says of the response that was shown first. */
const FIRST_WINS = [1, 0, 0.5]
/** What rounding may leave of an exact tie. */
const TIE_MARGIN = 1e-9

const ORDER_SENSITIVE: Warning = {
  code: 'order_sensitive',
  message: "the model's preference changed with the order of the responses; both orders count",
}

/** `forward` saw A first and `backward` saw B first, so a liking for either place cancels. */
export function verdictOfOrders(
  rules: readonly AspectRule[],
  [forward, backward]: [Ruling, Ruling],
): Verdict {
  const chancesOf = (ruling: Ruling, isSwapped: boolean) =>
    Object.fromEntries(
      rules.map(({ name }) => {
        const first = expectation(ruling, name, FIRST_WINS)
        return [name, isSwapped ? 1 - first : first]
      }),
    )
  const [one, other] = [chancesOf(forward, false), chancesOf(backward, true)]
  const mean = Object.fromEntries(
    rules.map(({ name }) => [name, ((one[name] as number) + (other[name] as number)) / 2]),
  )
  const winnerIn = (chances: typeof mean) => preference(preferenceOf(rules, chances)).winner
  return {
    ...preference(preferenceOf(rules, mean)),
    aspects: Object.fromEntries(
      Object.entries(mean).map(([name, chance]) => [name, preference(chance)]),
    ),
    warnings: winnerIn(one) === winnerIn(other) ? [] : [ORDER_SENSITIVE],
    ...(forward.reason === undefined ? {} : { reason: forward.reason }),
    ...(backward.reason === undefined ? {} : { reason_swapped: backward.reason }),
  }
}

function preference(chance: number): Preference {
  if (Math.abs(chance - 0.5) < TIE_MARGIN) return { winner: 'tie', probability: 0.5 }
  return { winner: chance > 0.5 ? 'A' : 'B', probability: Math.min(1, Math.max(0, chance)) }
}
