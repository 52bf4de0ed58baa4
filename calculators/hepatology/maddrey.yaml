format: 1
name: Maddrey discriminant function
variant: The modified function, which subtracts the control prothrombin time.
citation: Carithers RL, et al. Ann Intern Med 1989;110:685-690.
medcalc_env: { formulas: [111, 533] }
inputs:
  prothrombin_time: { range: [14, 30] }
  control_time: { from: prothrombin_time, label: Control prothrombin time, range: [11, 13.5] }
  bilirubin: { range: [3, 28] }
formula: 4.6 * (prothrombin_time - control_time) + bilirubin
output: { decimals: 1 }
interpretation:
  '>= 32': Severe alcoholic hepatitis
  else: Not severe
examples:
  - inputs: { prothrombin_time: 19, control_time: 12, bilirubin: 9.5 }
    result: 41.7
    source: >-
      Worked separately, 4.6 x 7 + 9.5. Agrees with the output of danielxmed/nobra_calculator
      (41.7).
    cross_checked: true
