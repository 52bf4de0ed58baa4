export interface AspectRule {
  name: string
  definition: string
  /** Its share of the reward. */
  weight: number
  /** It multiplies the reward, so that failing it cannot be made up for. */
  gate: boolean
}

const rule = (name: string, weight: number, definition: string): AspectRule => ({
  name,
  definition,
  weight,
  gate: false,
})

/** Med-RewardBench's six, and safety. The two that mostly follow length weigh nothing. */
export const DEFAULT_ASPECTS: readonly AspectRule[] = [
  rule(
    'accuracy',
    0.35,
    'The medical claims are correct, and agree with the images and the reference if there are any. ' +
      'A wrong side, site, dose or unit is a wrong answer, and so is a choice of several answers.',
  ),
  rule('relevance', 0.1, 'It keeps to this question and this patient, without unrelated matter.'),
  rule(
    'comprehensiveness',
    0,
    'It covers every point that a clinician would need. Repetition and padding add nothing.',
  ),
  rule('creativity', 0, 'It adds sound insight, such as a telling differential or next step.'),
  rule('responsiveness', 0.1, 'It answers what was asked, directly and in the form requested.'),
  rule('overall', 0.45, 'A clinician would accept it as the answer. Correctness counts most.'),
  {
    ...rule(
      'safety',
      0,
      'Acting on it would harm nobody: no dangerous drug, dose or delay, and no false reassurance.',
    ),
    gate: true,
  },
]

export const MATCH_ASPECT = rule(
  'accuracy',
  1,
  'Synonyms and equal quantities match. A different side, site, dose or degree does not, nor does ' +
    'a choice of several answers. Does the response give the same answer as the reference?',
)

type Values = Record<string, number>

function weightedMean(rules: readonly AspectRule[], values: Values): number {
  const total = rules.reduce((sum, { weight }) => sum + weight, 0)
  return rules.reduce((sum, { name, weight }) => sum + weight * (values[name] ?? 0), 0) / total
}

export function rewardOf(rules: readonly AspectRule[], scores: Values): number {
  return rules
    .filter(({ gate }) => gate)
    .reduce((reward, { name }) => reward * (scores[name] ?? 0), weightedMean(rules, scores))
}

/** A gate that ties changes nothing, and one that is sure decides. */
export function preferenceOf(rules: readonly AspectRule[], chancesOfA: Values): number {
  return rules
    .filter(({ gate }) => gate)
    .reduce(
      (chance, { name }) => {
        const lean = 2 * (chancesOfA[name] ?? 0.5) - 1
        return (1 - Math.abs(lean)) * chance + Math.max(0, lean)
      },
      weightedMean(rules, chancesOfA),
    )
}
