import type { Tally } from './tally.js'
import { type Interval, wilson } from './wilson.js'

export interface Estimate {
  value: number
  n: number
  interval: Interval | null
}

export function estimate(tally: Tally, seed: number, scale = 'amount'): Estimate {
  const value = tally.value()
  // Every resample of all-right or all-wrong is the same, which would claim certainty.
  const isExtreme = scale === 'share' && (value === 0 || value === 1)
  const interval = isExtreme ? wilson(value, tally.blocks) : tally.bootstrap(seed)
  return { value, n: tally.count, interval }
}
