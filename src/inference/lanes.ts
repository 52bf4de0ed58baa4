import type { Provider } from './bundle.js'
import type { Lane } from './dispatcher.js'

/** The characters of text up to which a job is in each lane; the last lane takes the rest. */
const LANE_ENDS = [256, 1024, 4096]

/**
 * On a CPU, a second short job waits in the worker, which would otherwise idle while the service
 * hears of the first. A long job gains little by that, and could strand work behind it. A GPU
 * needs enough jobs in hand to fill its batches.
 */
const DEPTHS: Record<Provider, number[]> = { cpu: [2, 2, 1, 1], cuda: [128, 64, 32, 16] }

/** A job without a size, such as an image, has a lane for its kind alone. */
export function laneOf(kind: string, size: number | undefined, provider: Provider): Lane {
  if (size === undefined) return { name: kind, depth: 2 }
  const rank = LANE_ENDS.filter((end) => size > end).length
  return { name: `${kind} ${rank}`, depth: DEPTHS[provider][rank] ?? 1 }
}
