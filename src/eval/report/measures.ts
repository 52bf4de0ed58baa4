export interface MeasureInfo {
  title: string
  /** What `n` counts. */
  unit: string
  meaning: string
  /** A share lies in [0, 1]; an amount is on the labels' own scale. */
  scale: 'share' | 'amount'
  /** Subjects get paired differences on it. */
  compared?: boolean
}

const share = (title: string, unit: string, meaning: string): MeasureInfo => {
  return { title, unit, meaning, scale: 'share' }
}
const amount = (...text: Parameters<typeof share>): MeasureInfo => {
  return { ...share(...text), scale: 'amount' }
}
const compared = (info: MeasureInfo): MeasureInfo => ({ ...info, compared: true })

/** Every figure that a report can hold, in the order shown. The keys are part of report.json. */
export const MEASURES = {
  official_accuracy: compared(
    share(
      'Official accuracy',
      'pairs',
      "The benchmark's rule: one order; ties and failures are wrong.",
    ),
  ),
  accuracy: compared(
    share('Accuracy', 'questions', 'The share answered rightly. A missing answer is wrong.'),
  ),
  top_choice: compared(
    share(
      'Right option first',
      'questions',
      'The right option has the top reward; tied tops share the credit.',
    ),
  ),
  rank_agreement: compared(
    share(
      'Agreement with the logged rewards',
      'pairs',
      'Of the pairs in a group that the logged rewards order, the share ordered alike. A tie counts half.',
    ),
  ),
  pair_accuracy: compared(
    share(
      'Pair accuracy of the reward',
      'pairs',
      'Of the pairs whose labels differ, the share that the reward orders rightly. A tie counts half.',
    ),
  ),
  aspect_accuracy: compared(
    share(
      "Pair accuracy of the judge's own aspects",
      'pairs',
      'Each label against the aspect of the same name. A tie counts half.',
    ),
  ),
  best_of_n_gain: compared(
    amount(
      'Best-of-n gain',
      'groups',
      "The label of a group's top response, less the group's mean label.",
    ),
  ),
  best_of_n: amount(
    'Best-of-n label',
    'groups',
    "The label of a group's top response. Tied tops are averaged.",
  ),
  rank_flips: share(
    'Rank flips',
    'pairs',
    'Pairs that the judge and the logged rewards order in opposite ways.',
  ),
  groups_with_flips: share('Groups with a flip', 'groups', 'At least one pair is reversed.'),
  newly_separated: share(
    'Newly separated',
    'pairs',
    'Of the pairs that the logged rewards tie, those that the judge tells apart.',
  ),
  mean_reward: amount('Mean reward', 'responses', "On each reward's own scale."),
  no_answer: share(
    'No readable answer',
    'responses',
    'Empty, unfinished, hedged or without an answer.',
  ),
  not_answered: share(
    'Not answered',
    'questions',
    'Absent from the file of answers, or the call failed.',
  ),
  stored_agreement: share(
    'Agreement with the stored verdicts',
    'answers',
    "The judge's grade equals the one in the file.",
  ),
  confirmed_accuracy: share(
    'Accuracy on confirmed labels',
    'questions',
    'Only the rows whose label our calculator reproduces from their entities.',
  ),
  contradicted_labels: share(
    'Contradicted labels',
    'questions',
    "Of the rows that could be recomputed from their own entities, those whose label differs from our calculator's result.",
  ),
  error_kind: share(
    'Kinds of error (model-labelled)',
    'errors',
    'Wrong answers, as sorted by a generative model. No person checked them.',
  ),
  position_consistency: share(
    'Position consistency',
    'pairs',
    'The same response wins in both orders, or both orders tie.',
  ),
  longer_wins: share(
    'Longer response wins',
    'pairs',
    'Of the decided pairs of unequal length. Compare the judge with the labels.',
  ),
  ties: share(
    'Ties',
    'pairs',
    'Pairs whose labels differ, and that the judge does not tell apart.',
  ),
  failures: share('Failures', 'pairs', 'No verdict in one order or both.'),
  flat_groups: share(
    'Flat groups',
    'groups',
    'Rewards all but equal, so that the group teaches a policy nothing.',
  ),
  calibration_error: amount(
    'Calibration error',
    'predictions',
    'The mean gap between predicted and observed, over ten bins. Lower is better.',
  ),
  aspect_calibration_error: amount(
    "Calibration error of the judge's own aspects",
    'predictions',
    'Each aspect against the label of the same name, scaled from 0 to 1.',
  ),
  aspect_mean: amount('Mean of the aspect', 'responses', 'Over all responses, right or wrong.'),
  aspect_spread: amount(
    'Distance from the middle',
    'responses',
    'The mean distance of the aspect from 0.5. A judge that cannot know should keep it small.',
  ),
  aspect_extremes: share('Confident scores', 'responses', 'The aspect is below 0.2 or above 0.8.'),
} satisfies Record<string, MeasureInfo>

export type Measure = keyof typeof MEASURES
