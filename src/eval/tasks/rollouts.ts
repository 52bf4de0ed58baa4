import { type Item, labelsOf } from '../item.js'
import type { EvalOptions } from '../options.js'
import { isFlat, type Mean, mean, overPairs, pairAccuracy } from '../statistics/ranking.js'
import { FROM_FILE } from '../subjects.js'
import type { Judged, Measuring, Task } from '../task.js'
import {
  baselineScores,
  each,
  type GroupOutcome,
  hasNoAnswer,
  noteWorstPairs,
  rewardsOf,
  type Scored,
  scoreGroup,
} from './group-scores.js'

/** A judge scores a run's groups again, and is set against the rewards that the run logged. */
export class RolloutsTask implements Task<GroupOutcome> {
  readonly ask = scoreGroup

  constructor(private readonly options: EvalOptions) {}

  headline() {
    return { measure: 'rank_agreement' } as const
  }

  measure(item: Item, judged: Judged<GroupOutcome>[], measuring: Measuring): void {
    const { sheet, findings } = measuring
    const { slices } = item
    const logged = labelsOf(item, 'logged') as number[]
    const rewards = rewardsOf(judged)
    const ranked = [...rewards, ...baselineScores(item, measuring)]
    sheet.record(
      'rank_agreement',
      each(ranked, (scores) => pairAccuracy(logged, scores)),
      { slices },
    )

    const flips = each(ranked, (scores) =>
      overPairs(logged, (better, worse) => Number((scores[better] ?? 0) < (scores[worse] ?? 0))),
    ).filter(([name]) => name !== 'chance')
    sheet.record('rank_flips', flips)
    sheet.record(
      'groups_with_flips',
      flips.map(([name, share]) => [name, share && Number(share.mean > 0)]),
    )
    const { flatMargin } = this.options
    sheet.record(
      'newly_separated',
      each(rewards, (scores) => separated(logged, scores, flatMargin)),
    )

    const both: Scored[] = [...rewards, [FROM_FILE.logged, logged]]
    sheet.record('mean_reward', each(both, meanOf), { slices })
    if (logged.length > 1) {
      sheet.record(
        'flat_groups',
        each(both, (scores) => Number(isFlat(scores, flatMargin))),
      )
    }
    const unreadable = judged.map(({ subject, outcome }) => {
      return [subject.name, outcome && meanOf(outcome.map(hasNoAnswer).map(Number))] as const
    })
    sheet.record('no_answer', unreadable, { slices })
    noteWorstPairs(judged, logged, { findings, describe: (reward) => `logged ${reward}` })
    for (const each of judged) noteSplitTie(each, logged, measuring)
  }
}

function meanOf(values: number[]): Mean {
  return { mean: mean(values), count: values.length }
}

function separated(logged: number[], scores: number[], margin: number): Mean | undefined {
  const apart = logged.flatMap((reward, first) =>
    logged.slice(0, first).flatMap((other, second) => {
      if (other !== reward) return []
      return Number(!isFlat([scores[first] ?? 0, scores[second] ?? 0], margin))
    }),
  )
  return apart.length > 0 ? meanOf(apart) : undefined
}

/**
 * A group that the old reward ties and the judge splits widely has no flip, yet it is how a right
 * answer that the old reward could not read shows up.
 */
function noteSplitTie(
  { subject, item, outcome }: Judged<GroupOutcome>,
  logged: number[],
  { findings }: Measuring,
) {
  if (!outcome || !isFlat(logged, 0)) return
  const rewards = outcome.map(({ reward }) => reward)
  const [high, low] = [Math.max(...rewards), Math.min(...rewards)]
  if (high - low < 0.5) return
  const responses = [high, low].map((reward) => ({
    title: `logged ${logged[0]}; reward ${reward.toFixed(3)}`,
    text: item.responses[rewards.indexOf(reward)]?.text ?? '',
    good: reward === high,
  }))
  // Half of a flip of the same size, as a tie counts half.
  findings.miss(item, { subject: subject.name, severity: (high - low) / 2, responses })
}
