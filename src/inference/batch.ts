import type { Provider } from './bundle.js'

export interface BatchLimits {
  /** The most tokens in a run, padding included. */
  tokens: number
  /** The most of those that may be padding. */
  paddingShare: number
}

/**
 * The inputs that run together with `first`, whose turn it is: its neighbours in order of length,
 * nearest first, for as long as the padded batch stays within the limits. It runs even if it alone
 * is past them.
 */
export function batchAround<Input extends { length: number }>(
  first: Input,
  waiting: readonly Input[],
  limits: BatchLimits,
): Input[] {
  const distance = ({ length }: Input) => Math.abs(Math.log(length / first.length))
  const others = waiting.filter((input) => input !== first)
  const batch = [first]
  let [longest, tokens] = [first.length, first.length]
  for (const input of others.sort((a, b) => distance(a) - distance(b))) {
    const padded = Math.max(longest, input.length) * (batch.length + 1)
    const padding = padded - tokens - input.length
    if (padded > limits.tokens || padding > limits.paddingShare * padded) continue
    batch.push(input)
    longest = Math.max(longest, input.length)
    tokens += input.length
  }
  return batch
}

/**
 * On a CPU one unpadded input a run is fastest. A GPU is idle unless its runs are large, and a
 * little padding costs it less than another run.
 */
export const BATCH_LIMITS: Record<Provider, BatchLimits | undefined> = {
  cpu: undefined,
  cuda: { tokens: 16_384, paddingShare: 0.25 },
}

/** One row for each list, all as long as the longest. */
export function padRows(rows: readonly (readonly number[])[], filler: number) {
  const length = Math.max(...rows.map((row) => row.length))
  const values = new Int32Array(rows.length * length).fill(filler)
  for (const [at, row] of rows.entries()) values.set(row, at * length)
  return { values, dims: [rows.length, length] }
}
