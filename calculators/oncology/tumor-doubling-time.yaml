format: 1
name: Tumor volume doubling time
variant: Exponential growth between two measured volumes.
citation: Schwartz M. Cancer 1961;14:1272-1294.
medcalc_env: { formulas: [523] }
inputs:
  first_volume: { label: First volume, unit: mm³, range: [100, 900], limits: [0.1, 10000000], decimals: 0 }
  second_volume: { label: Second volume, unit: mm³, range: [250, 2500], limits: [0.1, 10000000], decimals: 0 }
  interval: { label: Time between the measurements, unit: days, range: [60, 400], limits: [1, 7300], decimals: 0 }
constraints:
  - { rule: second_volume > first_volume, message: must be above the first volume }
formula: interval * ln(2) / ln(second_volume / first_volume)
output: { label: Doubling time, unit: days, decimals: 0, range: [25, 900] }
examples:
  - inputs: { first_volume: 300, second_volume: 520, interval: 90 }
    result: 113
    source: Worked separately, 90 x ln(2) / ln(520 / 300).
    cross_checked: false
