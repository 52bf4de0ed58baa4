import { sha256 } from '../../core/hash.js'
import { Random } from '../../medcalc/cases/random.js'
import type { Interval } from './wilson.js'

export const RESAMPLES = 2000
const MAX_BLOCKS = 1024

/**
 * Numbers the blocks that a bootstrap draws. Each question is a block until there are 1,024; later
 * ones join a block by their hash. A question is never split, so the interval stays valid while
 * memory stays flat.
 */
export class Blocks {
  private readonly own = new Map<number, number>()

  of(question: string): number {
    const key = sha256(question).slice(0, 12)
    const draw = Number.parseInt(key, 16) / 2 ** 48
    if (this.own.size < MAX_BLOCKS && !this.own.has(draw)) this.own.set(draw, this.own.size)
    return this.own.get(draw) ?? Math.floor(draw * MAX_BLOCKS)
  }
}

/**
 * A mean with its sums kept by block. With several `parts` it is the sum of each part's absolute
 * total over the count, which is how calibration error is defined.
 */
export class Tally {
  count = 0
  private readonly starts = new Map<number, number>()
  /** For each block, its count and then the sum of each part. */
  private readonly sums: number[] = []

  constructor(private readonly parts = 1) {}

  get blocks(): number {
    return this.starts.size
  }

  /** Adds `count` observations whose mean is `mean`. */
  add(block: number, mean: number, { count = 1, part = 0 } = {}): void {
    let start = this.starts.get(block)
    if (start === undefined) {
      start = this.sums.length
      this.starts.set(block, start)
      this.sums.push(...Array<number>(this.parts + 1).fill(0))
    }
    this.count += count
    ;(this.sums[start] as number) += count
    ;(this.sums[start + 1 + part] as number) += mean * count
  }

  value(): number {
    let next = 0
    return this.valueOf(() => next++)
  }

  /** The 95% percentile interval over blocks drawn with replacement; null for a single block. */
  bootstrap(seed: number): Interval | null {
    const { blocks } = this
    if (blocks < 2) return null
    const random = new Random('bootstrap', seed)
    const pick = () => Math.floor(random.next() * blocks)
    const values = Float64Array.from({ length: RESAMPLES }, () => this.valueOf(pick)).sort()
    const tail = RESAMPLES * 0.025
    return [values[tail] as number, values[RESAMPLES - 1 - tail] as number]
  }

  private valueOf(pick: () => number): number {
    const { sums, blocks } = this
    const width = this.parts + 1
    const totals = Array<number>(width).fill(0)
    for (let drawn = 0; drawn < blocks; drawn += 1) {
      const start = pick() * width
      for (let at = 0; at < width; at += 1) (totals[at] as number) += sums[start + at] as number
    }
    const [count = 0, ...parts] = totals
    if (this.parts === 1) return (parts[0] as number) / count
    return parts.reduce((sum, part) => sum + Math.abs(part), 0) / count
  }
}
