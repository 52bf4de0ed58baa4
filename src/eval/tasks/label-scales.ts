import { fieldError, shortName } from '../../core/parse.js'
import type { Item } from '../item.js'
import { plainName } from '../tables/raw-row.js'

const MAX_ASPECTS = 64

/** The aspects that a file labels, the range of each, and the one that the headline is about. */
export class LabelScales {
  private readonly ranges = new Map<string, { low: number; high: number }>()

  constructor(private readonly wanted: string | undefined) {}

  get aspects(): string[] {
    return [...this.ranges.keys()]
  }

  get target(): string {
    const { aspects, wanted } = this
    const target = wanted ? plainName(wanted) : aspects.length === 1 ? aspects[0] : 'overall'
    if (target && this.ranges.has(target)) return target
    const cause = `name the label for the headline, one of ${aspects.map(shortName).join(', ')}`
    throw fieldError('invalid_request', '--target', cause)
  }

  observe({ responses, place }: Item): void {
    for (const [aspect, label] of responses.flatMap(({ labels }) => Object.entries(labels))) {
      const { low = label, high = label } = this.ranges.get(aspect) ?? {}
      this.ranges.set(aspect, { low: Math.min(low, label), high: Math.max(high, label) })
    }
    if (this.ranges.size > MAX_ASPECTS) {
      throw fieldError('limit_exceeded', place, `more than ${MAX_ASPECTS} labelled aspects`)
    }
  }

  /** From 0 for the file's lowest label to 1 for its highest; undefined if all are equal. */
  scaled(aspect: string, label: number): number | undefined {
    const { low = 0, high = 0 } = this.ranges.get(aspect) ?? {}
    return high > low ? (label - low) / (high - low) : undefined
  }
}

/** A judge's aspect of a label's name, however either is spelt. */
export function aspectNamed<Value>(
  aspects: Record<string, Value>,
  name: string,
): Value | undefined {
  if (Object.hasOwn(aspects, name)) return aspects[name]
  return Object.entries(aspects).find(([aspect]) => plainName(aspect) === name)?.[1]
}
