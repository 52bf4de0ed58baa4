import type { Item } from './item.js'
import { MEASURES, type Measure } from './report/measures.js'
import type { CalibrationBin, Difference, Figure, FigureKey } from './report/report.js'
import { estimate } from './statistics/estimate.js'
import type { Mean } from './statistics/ranking.js'
import { Blocks, Tally } from './statistics/tally.js'
import { wilson } from './statistics/wilson.js'

/** By subject. A number is one observation; undefined is none. */
export type Observations = Iterable<readonly [string, Mean | number | undefined]>

interface Recording {
  aspect?: string | undefined
  /** Also break the figure down by these, usually the item's own. */
  slices?: Record<string, string> | undefined
}

interface Line {
  key: FigureKey
  tallies: Map<string, Tally>
  /** By index into the pairs to compare. */
  differences: Map<number, Tally>
}

interface Reliability {
  subject: string
  /** Undefined for the reward. */
  aspect: string | undefined
  error: Tally
  bins: { predicted: number; observed: Tally }[]
}

const BINS = 10
const MAX_SLICE_VALUES = 500

/** Collects every figure of a run, in memory that does not grow with the rows. */
export class Sheet {
  private readonly lines = new Map<string, Line>()
  private readonly reliability = new Map<string, Reliability>()
  private readonly spellings = new Map<string, Map<string, string>>()
  private readonly blocks = new Blocks()
  private block = 0

  constructor(
    private readonly pairs: readonly (readonly [subject: string, other: string])[],
    private readonly seed: number,
  ) {}

  /** What is recorded next belongs to this item's question. */
  begin({ resampleKey }: Pick<Item, 'resampleKey'>): void {
    this.block = this.blocks.of(resampleKey)
  }

  /** Subjects that are recorded together are compared, so they must cover the same observations. */
  record(measure: Measure, observations: Observations, { aspect, slices }: Recording = {}): void {
    const means = new Map<string, Mean>()
    for (const [subject, seen] of observations) {
      if (seen === undefined) continue
      means.set(subject, typeof seen === 'number' ? { mean: seen, count: 1 } : seen)
    }
    if (means.size === 0) return
    const whole = this.line({ measure, aspect })
    const parts = Object.entries(slices ?? {}).map(([by, value]) =>
      this.line({ measure, aspect, slice: { by, value: this.spelling(by, value) } }),
    )
    for (const { tallies } of [whole, ...parts]) {
      for (const [subject, seen] of means)
        tallyIn(tallies, subject).add(this.block, seen.mean, seen)
    }
    if (!MEASURES[measure].compared) return
    for (const [index, [subject, other]] of this.pairs.entries()) {
      const [own, theirs] = [means.get(subject), means.get(other)]
      if (own && theirs)
        tallyIn(whole.differences, index).add(this.block, own.mean - theirs.mean, own)
    }
  }

  /** Both lie in [0, 1]. */
  calibrate(subject: string, predicted: number, observed: number, aspect?: string): void {
    const name = `${subject}\n${aspect}`
    const known = this.reliability.get(name) ?? {
      subject,
      aspect,
      error: new Tally(BINS),
      bins: [],
    }
    this.reliability.set(name, known)
    const part = Math.min(BINS - 1, Math.floor(predicted * BINS))
    const bin = known.bins[part] ?? { predicted: 0, observed: new Tally() }
    known.bins[part] = bin
    bin.predicted += predicted
    bin.observed.add(this.block, observed)
    known.error.add(this.block, predicted - observed, { part })
  }

  /** `withWilson` names the measure whose observations are independent trials. */
  figures(withWilson?: Measure): Figure[] {
    const recorded = [...this.lines.values()].flatMap(({ key, tallies }) =>
      [...tallies].map(([subject, tally]): Figure => {
        const figure = {
          ...key,
          subject,
          ...estimate(tally, this.seed, MEASURES[key.measure].scale),
        }
        if (key.measure !== withWilson) return figure
        return { ...figure, wilson: wilson(figure.value, figure.n) }
      }),
    )
    const errors = [...this.reliability.values()].map(({ subject, aspect, error }): Figure => {
      const key: FigureKey = aspect
        ? { measure: 'aspect_calibration_error', aspect }
        : { measure: 'calibration_error' }
      return { ...key, subject, ...estimate(error, this.seed) }
    })
    return [...recorded, ...errors]
  }

  differences(): Difference[] {
    return [...this.lines.values()].flatMap(({ key, differences }) =>
      this.pairs.flatMap(([subject, other], index) => {
        const tally = differences.get(index)
        return tally ? [{ ...key, subject, other, ...estimate(tally, this.seed) }] : []
      }),
    )
  }

  calibration(): CalibrationBin[] {
    const ofRewards = [...this.reliability.values()].filter(({ aspect }) => !aspect)
    return ofRewards.flatMap(({ subject, bins }) =>
      bins.flatMap((bin) => {
        const { value: observed, n, interval } = estimate(bin.observed, this.seed, 'share')
        return { subject, predicted: bin.predicted / n, observed, n, interval }
      }),
    )
  }

  private line(key: FigureKey): Line {
    const name = `${key.measure}\n${key.aspect}\n${key.slice?.by}\n${key.slice?.value}`
    const line = this.lines.get(name) ?? { key, tallies: new Map(), differences: new Map() }
    this.lines.set(name, line)
    return line
  }

  /** "Eyes" and "eyes" are one slice, under the spelling that came first. */
  private spelling(by: string, value: string): string {
    const known = this.spellings.get(by) ?? new Map<string, string>()
    this.spellings.set(by, known)
    const lower = value.toLowerCase()
    if (!known.has(lower) && known.size < MAX_SLICE_VALUES) known.set(lower, value)
    return known.get(lower) ?? '(others)'
  }
}

function tallyIn<Key>(tallies: Map<Key, Tally>, key: Key): Tally {
  const tally = tallies.get(key) ?? new Tally()
  tallies.set(key, tally)
  return tally
}
