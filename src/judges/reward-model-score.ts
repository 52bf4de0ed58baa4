import type { Aspect, Heads } from '../inference/bundle.js'

export type Aspects = Record<Aspect, number>

/** One response's aspects, from the windows of its answer and of the text around that. */
export function aspectsOf(windows: Heads[], surroundings: Heads[]): Aspects {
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
