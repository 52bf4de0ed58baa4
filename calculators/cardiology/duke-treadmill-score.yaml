format: 1
name: Duke treadmill score
variant: For the Bruce protocol, unrounded.
citation: Mark DB, et al. Ann Intern Med 1987;106:793-800.
medcalc_env: { formulas: [249] }
inputs:
  exercise_time: { label: Exercise time, unit: min, range: [3, 14], limits: [0, 30], decimals: 1 }
  st_deviation: { label: Largest ST-segment deviation, unit: mm, range: [0, 3.5], limits: [0, 12], decimals: 1 }
  angina: { label: Angina during exercise, options: { none: 0, non_limiting: 1, limiting: 2 } }
formula: exercise_time - 5 * st_deviation - 4 * angina
output: { decimals: 1 }
interpretation:
  '>= 5': Low risk
  '>= -10': Moderate risk
  else: High risk
examples:
  - inputs: { exercise_time: 7.5, st_deviation: 1.5, angina: non_limiting }
    result: -4
    source: >-
      Worked separately, 7.5 - 7.5 - 4. Agrees with the output of danielxmed/nobra_calculator (-4).
    cross_checked: true
