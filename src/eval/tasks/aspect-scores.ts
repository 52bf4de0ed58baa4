import type { Sheet } from '../sheet.js'
import { mean } from '../statistics/ranking.js'
import type { Judged } from '../task.js'
import { each, type GroupOutcome, type Scored } from './group-scores.js'
import { aspectNamed } from './label-scales.js'

const CONFIDENT = { below: 0.2, above: 0.8 }

/** Of the subjects that have the aspect. */
export function aspectScores(judged: Judged<GroupOutcome>[], aspect: string): Scored[] {
  return judged.flatMap(({ subject, outcome }) => {
    const scores = outcome?.map(({ aspects }) => aspectNamed(aspects, aspect))
    return scores?.every((score) => score !== undefined) ? [[subject.name, scores] as const] : []
  })
}

/** Labels run from 0 to 1. Without an aspect, the scores are rewards. */
export function calibrate(
  scored: Scored[],
  labels: readonly (number | undefined)[],
  { sheet, aspect }: { sheet: Sheet; aspect?: string },
): void {
  for (const [subject, scores] of scored) {
    for (const [index, label] of labels.entries()) {
      if (label !== undefined) sheet.calibrate(subject, scores[index] as number, label, aspect)
    }
  }
}

/** How far `accuracy` strays from the middle, which takes no label. */
export function recordConfidence(judged: Judged<GroupOutcome>[], sheet: Sheet): void {
  const aspect = 'accuracy'
  const scored = aspectScores(judged, aspect)
  const meanOf = (statistic: (score: number) => number) =>
    each(scored, (scores) => ({ mean: mean(scores.map(statistic)), count: scores.length }))
  const isConfident = (score: number) => Number(score < CONFIDENT.below || score > CONFIDENT.above)
  sheet.record('aspect_mean', meanOf(Number), { aspect })
  sheet.record(
    'aspect_spread',
    meanOf((score) => Math.abs(score - 0.5)),
    { aspect },
  )
  sheet.record('aspect_extremes', meanOf(isConfident), { aspect })
}
