export type Interval = [low: number, high: number]

const Z = 1.959963984540054

/** Wilson's 95% score interval for a share of `n` independent trials. */
export function wilson(share: number, n: number): Interval {
  const spread = Z ** 2 / n
  const centre = (share + spread / 2) / (1 + spread)
  const half = (Z * Math.sqrt((share * (1 - share) + spread / 4) / n)) / (1 + spread)
  return [share === 0 ? 0 : centre - half, share === 1 ? 1 : centre + half]
}
