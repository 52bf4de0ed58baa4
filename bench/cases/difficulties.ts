/** All eight combinations of the three difficulty options. */
export const DIFFICULTIES = Array.from({ length: 8 }, (_, bits) => ({
  mixed_units: (bits & 1) > 0,
  multi_condition: (bits & 2) > 0,
  distractors: (bits & 4) > 0,
}))
