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
