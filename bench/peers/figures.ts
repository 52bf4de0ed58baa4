// What a run measured, and the checks that an answer must pass before its speed counts.

/** By workload, then by server or quantity: one value a round. */
export type Figures = Record<string, Record<string, number[]>>

export function record(figures: Figures, workload: string, name: string, value: number): void {
  figures[workload] ??= {}
  figures[workload][name] = [...(figures[workload][name] ?? []), value]
  console.error(`${workload} | ${name} | ${Number(value.toPrecision(4))}`)
}

/** The nearest rank, so that it is always a value that was seen. */
export function quantile(values: number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.ceil(share * values.length) - 1] ?? Number.NaN
}

export const median = (values: number[]): number => quantile(values, 0.5)

export type Tolerance = { each: number } | { mean: number }

/** Throws unless the answers are the expected ones, and returns the gap that it judged by. */
export function checkAnswers(who: string, got: number[], expected: number[], within: Tolerance) {
  if (got.length !== expected.length) {
    throw new Error(`${who} gave ${got.length} answers for ${expected.length} responses`)
  }
  const gaps = got.map((value, at) => Math.abs(value - (expected[at] as number)))
  const [gap, limit] =
    'each' in within
      ? [gaps.reduce((most, each) => Math.max(most, each), 0), within.each]
      : [gaps.reduce((sum, each) => sum + each, 0) / gaps.length, within.mean]
  if (!(gap <= limit)) throw new Error(`${who} gave wrong answers: off by ${gap}, past ${limit}`)
  return gap
}

/** Each round starts one further on, so that none always runs first or after the same other. */
export async function inTurns(round: number, trials: (() => Promise<void>)[]): Promise<void> {
  const first = round % trials.length
  for (const trial of [...trials.slice(first), ...trials.slice(0, first)]) await trial()
}
