import type { Caller } from '../calls/caller.js'
import { type Item, labelsOf } from '../item.js'
import type { EvalOptions } from '../options.js'
import { isFlat, labelOfBest, mean, pairAccuracy } from '../statistics/ranking.js'
import type { Judged, Measuring, Task } from '../task.js'
import { aspectScores, calibrate, recordConfidence } from './aspect-scores.js'
import {
  baselineScores,
  each,
  type GroupOutcome,
  noteWorstPairs,
  rewardsOf,
  type Scored,
  scoreGroup,
} from './group-scores.js'

/** A judge scores each option's text as a response, and should put the right one first. */
export class OptionsTask implements Task<GroupOutcome> {
  constructor(private readonly options: EvalOptions) {}

  headline() {
    return { measure: 'top_choice' } as const
  }

  ask(item: Item, caller: Caller): Promise<GroupOutcome> {
    return scoreGroup(this.shown(item), caller)
  }

  measure(item: Item, judged: Judged<GroupOutcome>[], measuring: Measuring): void {
    const { sheet, findings } = measuring
    const labels = rightOptions(item)
    const rewards = rewardsOf(judged)
    const ranked = [...rewards, ...guesses(item, measuring)]
    const top = each(ranked, (scores) => labelOfBest(labels, scores))
    sheet.record('top_choice', top, { slices: item.slices })
    sheet.record(
      'best_of_n_gain',
      top.map(([name, right]) => [name, right - mean(labels)]),
    )
    sheet.record(
      'pair_accuracy',
      each(ranked, (scores) => pairAccuracy(labels, scores)),
    )
    sheet.record(
      'flat_groups',
      each(rewards, (scores) => Number(isFlat(scores, this.options.flatMargin))),
    )
    for (const aspect of ['accuracy', 'overall']) {
      const own = each(aspectScores(judged, aspect), (scores) => pairAccuracy(labels, scores))
      sheet.record('aspect_accuracy', own, { aspect })
    }
    calibrate(rewards, labels, { sheet })
    calibrate(aspectScores(judged, 'accuracy'), labels, { sheet, aspect: 'accuracy' })
    recordConfidence(judged, sheet)
    noteWorstPairs(judged, labels, { findings, describe: (right) => (right ? 'right' : 'wrong') })
  }

  /** With the reference in hand, any judge would only have to match two equal texts. */
  private shown(item: Item): Item {
    if (this.options.showReference) return item
    return { ...item, fields: { ...item.fields, reference: undefined, options: undefined } }
  }
}

export function rightOptions(item: Item): number[] {
  return labelsOf(item, 'right') as number[]
}

/** The baselines, none of which may see the right option. */
export function guesses(item: Item, measuring: Measuring): Scored[] {
  return baselineScores({ ...item, fields: {} }, measuring)
}
