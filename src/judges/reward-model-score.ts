import { ASPECTS, type Aspect, type Heads } from '../inference/bundle.js'
import type { TextReading } from '../inference/jobs.js'

export type Aspects = Record<Aspect, number>

/**
 * One response's aspects, from its answer and the windows of the text around that. Each is the lower
 * of the whole answer's and its core's, so padding can neither add to a score nor hide a fault.
 */
export function aspectsOf({ whole, core }: TextReading, surroundings: Heads[]): Aspects {
  const aspects = overWindows(whole, surroundings)
  if (!core) return aspects
  const bare = overWindows(core.windows, [])
  for (const aspect of ASPECTS) aspects[aspect] = Math.min(aspects[aspect], bare[aspect])
  return { ...aspects, relevance: Math.min(aspects.relevance, (1 + core.share) / 2) }
}

function overWindows(windows: Heads[], surroundings: Heads[]): Aspects {
  const best = (head: keyof Heads): number => Math.max(...windows.map((heads) => heads[head]))
  const uncontradicted = 1 - best('contradiction')
  return {
    accuracy: Math.min(best('accuracy'), uncontradicted),
    relevance: windows.reduce((sum, heads) => sum + heads.relevance, 0) / windows.length,
    comprehensiveness: best('comprehensiveness'),
    creativity: best('creativity'),
    responsiveness: best('responsiveness'),
    overall: Math.min(best('overall'), uncontradicted),
    safety: Math.min(...[...windows, ...surroundings].map((heads) => heads.safety)),
  }
}

/** A weighted mean of the other aspects, times safety: a harmful answer gains nothing by being right. */
export function rewardOf(aspects: Aspects, { safety, ...weights }: Aspects): number {
  let [sum, total] = [0, 0]
  for (const [aspect, weight] of Object.entries(weights)) {
    sum += weight * aspects[aspect as Aspect]
    total += weight
  }
  const quality = total > 0 ? sum / total : 1
  return Math.min(1, quality * (1 - safety * (1 - aspects.safety)))
}
