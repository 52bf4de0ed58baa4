format: 1
name: Pulmonary vascular resistance
variant: In Wood units, each of which is 80 dyn·s/cm^5.
citation: Humbert M, et al. Eur Heart J 2022;43:3618-3731.
medcalc_env: { formulas: [549] }
inputs:
  mean_pulmonary_pressure:
  wedge_pressure:
  cardiac_output:
constraints:
  - { rule: mean_pulmonary_pressure > wedge_pressure, message: must be above the wedge pressure }
formula: (mean_pulmonary_pressure - wedge_pressure) / cardiac_output
output: { unit: Wood units, decimals: 2, range: [0.5, 16] }
examples:
  - inputs: { mean_pulmonary_pressure: 38, wedge_pressure: 11, cardiac_output: 4.2 }
    result: 6.43
    source: Worked separately, 27 / 4.2.
    cross_checked: false
