export const MED_REWARDBENCH_ASPECTS = [
  'accuracy',
  'relevance',
  'comprehensiveness',
  'creativity',
  'responsiveness',
  'overall',
] as const
