import type { Criterion } from '../../core/case.js'
import { expectation, type Ruling } from './model.js'
import { criterionKey } from './prompts.js'

/** The weight earned over the weight on offer. A criterion is met if any part of a response meets it. */
export function rubricScore(rubric: readonly Criterion[], parts: readonly Ruling[]) {
  const criteria = rubric.map((_, at) =>
    Math.min(1, Math.max(...parts.map((part) => expectation(part, criterionKey(at), [1, 0])))),
  )
  const earned = rubric.reduce((sum, { weight }, at) => sum + weight * (criteria[at] as number), 0)
  const possible = rubric.reduce((sum, { weight }) => sum + Math.max(0, weight), 0)
  return { reward: Math.max(0, earned / possible), criteria }
}
