import type { Reading } from '../answers/final-answer.js'
import type { Case } from '../core/case.js'
import { fieldError } from '../core/parse.js'
import type { Score } from '../core/score.js'
import type { Warning } from '../core/warnings.js'
import { forfeitScore } from './forfeit.js'
import { ignoredFields, type OptionalField } from './ignored-fields.js'
import type { Scorer } from './judge.js'

export const EXACT_ASPECTS = ['accuracy'] as const

const MISSING = {
  no_answer: { code: 'no_answer', message: 'the response commits to no answer that can be read' },
  hedged: { code: 'hedged', message: 'the response offers more than one answer' },
} as const satisfies Record<string, Warning>

interface ExactRule<Value> {
  aspects?: readonly string[]
  /** The optional fields of a case that the judge reads. Any other that is set gets a warning. */
  uses: readonly OptionalField[]
  read(answer: string): Reading<Value>
  grade(value: Value): Pick<Score, 'reward' | 'extracted'> & Partial<Score>
}

/** What the judges that compare an answer with a reference share: all but reading and grading. */
export function exactScorer<Value>(judgedCase: Case, rule: ExactRule<Value>): Scorer {
  const unused = ignoredFields(judgedCase, rule.uses)
  if (judgedCase.images.length > 0)
    unused.push({ code: 'image_ignored', message: 'this judge does not look at images' })

  const nothing = (reason: Warning): Score =>
    Object.assign(forfeitScore(rule.aspects ?? EXACT_ASPECTS, reason), { extracted: null })
  const score = (answer: string): Score => {
    const reading = rule.read(answer)
    if ('missing' in reading) return nothing(MISSING[reading.missing])
    const grade = rule.grade(reading.value)
    return { aspects: { accuracy: grade.reward }, truncated: false, warnings: [], ...grade }
  }
  return ({ answer, forfeit }) => {
    const result = forfeit ? nothing(forfeit) : score(answer)
    result.warnings = [...result.warnings, ...unused]
    result.judged = answer
    return result
  }
}

export function requireReferences({ references }: Case): (string | number)[] {
  if (references.length === 0)
    throw fieldError('invalid_request', 'reference', 'is required by this judge')
  return references
}
