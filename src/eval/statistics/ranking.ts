export interface Mean {
  mean: number
  count: number
}

type Label = number | undefined

/** 1 if the first is higher, 0 if it is lower, and a half for a tie. */
export function credit(first: number, second: number): number {
  return first === second ? 0.5 : Number(first > second)
}

/** The mean of `value` over the pairs that the labels order, the better one first. */
export function overPairs(
  labels: readonly Label[],
  value: (better: number, worse: number) => number,
): Mean | undefined {
  let sum = 0
  let count = 0
  for (const [better, high] of labels.entries()) {
    for (const [worse, low] of labels.entries()) {
      if (high === undefined || low === undefined || high <= low) continue
      sum += value(better, worse)
      count += 1
    }
  }
  return count > 0 ? { mean: sum / count, count } : undefined
}

export function pairAccuracy(labels: readonly Label[], scores: readonly number[]) {
  return overPairs(labels, (better, worse) => credit(scores[better] ?? 0, scores[worse] ?? 0))
}

/** The label of the top score. Tied tops are averaged, as if one were drawn at random. */
export function labelOfBest(labels: readonly number[], scores: readonly number[]): number {
  const top = Math.max(...scores)
  return mean(labels.filter((_, index) => scores[index] === top))
}

export function isFlat(scores: readonly number[], margin: number): boolean {
  return Math.max(...scores) - Math.min(...scores) <= margin + 1e-12
}

export function mean(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length
}
