import { ORACLE } from '../baselines.js'
import { type Item, labelsOf } from '../item.js'
import type { EvalOptions } from '../options.js'
import { isFlat, labelOfBest, mean, overPairs, pairAccuracy } from '../statistics/ranking.js'
import type { Judged, Measuring, Task } from '../task.js'
import {
  baselineScores,
  each,
  type GroupOutcome,
  noteWorstPairs,
  rewardsOf,
  type Scored,
  scoreGroup,
} from './group-scores.js'
import { aspectNamed, LabelScales } from './label-scales.js'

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
    for (const [subject, scores] of rewards) {
      for (const [index, label] of labels.entries()) {
        const observed = label === undefined ? undefined : this.scales.scaled(target, label)
        if (observed !== undefined) sheet.calibrate(subject, scores[index] as number, observed)
      }
    }
    noteWorstPairs(judged, labels, { findings, describe: (label) => `${target} ${label}` })
  }
}

function aspectScores(judged: Judged<GroupOutcome>[], aspect: string): Scored[] {
  return judged.flatMap(({ subject, outcome }) => {
    const scores = outcome?.map(({ aspects }) => aspectNamed(aspects, aspect))
    return scores?.every((score) => score !== undefined) ? [[subject.name, scores] as const] : []
  })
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
