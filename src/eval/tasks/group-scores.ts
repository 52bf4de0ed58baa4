import { BASELINES } from '../baselines.js'
import type { BriefScore, Caller } from '../calls/caller.js'
import type { Item } from '../item.js'
import type { Judged, Measuring } from '../task.js'

export type GroupOutcome = BriefScore[] | undefined
export type Scored = readonly [subject: string, scores: number[]]

const NO_ANSWER = ['no_answer', 'hedged', 'unfinished', 'conflicting_answers', 'empty_response']

export function scoreGroup(item: Item, caller: Caller): Promise<GroupOutcome> {
  return caller.score(
    item,
    item.responses.map(({ text }) => text),
  )
}

/** Of the subjects whose call succeeded. */
export function rewardsOf(judged: Judged<GroupOutcome>[]): Scored[] {
  return judged.flatMap(({ subject, outcome }) =>
    outcome ? [[subject.name, outcome.map(({ reward }) => reward)] as const] : [],
  )
}

export function baselineScores(item: Item, { baselines }: Measuring): Scored[] {
  return baselines.map((name) => [name, BASELINES[name](item)])
}

/** Applies one statistic to every subject. */
export function each<Value>(scored: readonly Scored[], statistic: (scores: number[]) => Value) {
  return scored.map(([subject, scores]) => [subject, statistic(scores)] as const)
}

export function hasNoAnswer({ extracted, warnings }: BriefScore): boolean {
  return extracted === null || warnings.some((code) => NO_ANSWER.includes(code))
}

/** The labelled pair that the rewards put furthest in the wrong order, or at worst tie. */
export function worstPair(labels: readonly (number | undefined)[], rewards: readonly number[]) {
  let worst: { better: number; worse: number; severity: number } | undefined
  for (const [better, high] of labels.entries()) {
    for (const [worse, low] of labels.entries()) {
      if (high === undefined || low === undefined || high <= low) continue
      const severity = (rewards[worse] ?? 0) - (rewards[better] ?? 0)
      if (severity >= 0 && severity > (worst?.severity ?? -1)) worst = { better, worse, severity }
    }
  }
  return worst
}

/** Shows each subject's worst pair of the group. `describe` words a label. */
export function noteWorstPairs(
  judged: Judged<GroupOutcome>[],
  labels: readonly (number | undefined)[],
  { findings, describe }: Pick<Measuring, 'findings'> & { describe(label: number): string },
): void {
  for (const { subject, item, outcome } of judged) {
    const worst =
      outcome &&
      worstPair(
        labels,
        outcome.map(({ reward }) => reward),
      )
    if (!worst) continue
    const responses = [worst.better, worst.worse].map((index) => {
      const { reward, extracted } = outcome[index] as BriefScore
      const read = extracted === undefined ? '' : `, read as ${extracted ?? 'no answer'}`
      return {
        title: `${describe(labels[index] as number)}; reward ${reward.toFixed(3)}${read}`,
        text: item.responses[index]?.text ?? '',
        good: index === worst.better,
      }
    })
    findings.miss(item, { subject: subject.name, severity: worst.severity, responses })
  }
}
