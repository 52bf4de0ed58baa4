import { ORACLE } from '../baselines.js'
import { type Item, labelsOf } from '../item.js'
import type { EvalOptions } from '../options.js'
import { isFlat, labelOfBest, mean, overPairs, pairAccuracy } from '../statistics/ranking.js'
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
import { LabelScales } from './label-scales.js'

/** A judge scores each group of rated responses. */
export class RankingTask implements Task<GroupOutcome> {
  readonly ask = scoreGroup
  private readonly scales: LabelScales

  constructor(private readonly options: EvalOptions) {
    this.scales = new LabelScales(options.target)
  }

  observe(item: Item): void {
    this.scales.observe(item)
  }

  headline() {
    return { measure: 'pair_accuracy', aspect: this.scales.target } as const
  }

  measure(item: Item, judged: Judged<GroupOutcome>[], measuring: Measuring): void {
    const { sheet, findings } = measuring
    const { target, aspects } = this.scales
    const rewards = rewardsOf(judged)
    const baselines = baselineScores(item, measuring)
    for (const aspect of aspects) {
      const labels = labelsOf(item, aspect)
      const accuracy = (scored: Scored[]) =>
        each([...scored, ...baselines], (scores) => pairAccuracy(labels, scores))
      const slices = aspect === target ? item.slices : undefined
      sheet.record('pair_accuracy', accuracy(rewards), { aspect, slices })
      const own = aspectScores(judged, aspect)
      if (own.length > 0) sheet.record('aspect_accuracy', accuracy(own), { aspect })
      calibrate(own, this.scaled(item, aspect), { sheet, aspect })
    }

    const labels = labelsOf(item, target)
    recordBestOfN(labels, [...rewards, ...baselines], { ...measuring, aspect: target })
    const ties = each(rewards, (scores) =>
      overPairs(labels, (a, b) => Number(scores[a] === scores[b])),
    )
    sheet.record('ties', ties, { aspect: target })
    if (item.responses.length > 1) {
      sheet.record(
        'flat_groups',
        each(rewards, (scores) => Number(isFlat(scores, this.options.flatMargin))),
      )
    }
    calibrate(rewards, this.scaled(item, target), { sheet })
    recordConfidence(judged, sheet)
    noteWorstPairs(judged, labels, { findings, describe: (label) => `${target} ${label}` })
  }

  private scaled(item: Item, aspect: string) {
    return labelsOf(item, aspect).map((label) =>
      label === undefined ? undefined : this.scales.scaled(aspect, label),
    )
  }
}

function recordBestOfN(
  someLabels: (number | undefined)[],
  scored: Scored[],
  { sheet, aspect }: Measuring & { aspect: string },
): void {
  const labels = someLabels.filter((label) => label !== undefined)
  if (labels.length < 2) return
  const labelled = (scores: number[]) => scores.filter((_, at) => someLabels[at] !== undefined)
  const best = each(scored, (scores) => labelOfBest(labels, labelled(scores)))
  best.push([ORACLE, Math.max(...labels)])
  sheet.record('best_of_n', best, { aspect })
  sheet.record(
    'best_of_n_gain',
    best.map(([name, label]) => [name, label - mean(labels)]),
    { aspect },
  )
}
