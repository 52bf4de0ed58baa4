/** Drops binary noise, so that 100.4 °F is 38 °C and not a hair above a threshold of 38. */
export function tidy(value: number): number {
  return Number.isInteger(value) ? value + 0 : Number(value.toPrecision(12))
}

/** Rounds halves away from zero, as people do by hand: 1.005 becomes 1.01. */
export function roundTo(value: number, decimals = 0): number {
  const scale = 10 ** decimals
  // Adding 0 turns -0 into 0.
  return (Math.sign(value) * Math.round(tidy(Math.abs(value) * scale))) / scale + 0
}

/** Six significant digits, and never fewer than the whole part has. */
export function forDisplay(value: number): number {
  return Math.abs(value) >= 1e6 ? Math.round(value) : Number(value.toPrecision(6))
}

const NOISE = 1e-11

/** Negative, zero or positive, where numbers that differ only by binary noise are equal. */
export function compare(left: number, right: number): number {
  const difference = left - right
  return Math.abs(difference) <= NOISE * Math.min(Math.abs(left), Math.abs(right)) ? 0 : difference
}
