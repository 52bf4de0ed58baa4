format: 1
name: Beta-cell function (HOMA-B)
variant: The original linear approximation, not HOMA2.
citation: Matthews DR, et al. Diabetologia 1985;28:412-419.
medcalc_env: { formulas: [432] }
inputs:
  insulin:
  glucose: { label: Fasting glucose, unit: mmol/L, range: [4.4, 12], decimals: 1 }
constraints:
  - { rule: glucose > 3.5, message: must be above 3.5 mmol/L }
formula: 20 * insulin / (glucose - 3.5)
output: { label: HOMA-B, unit: '%', decimals: 1, range: [8, 350] }
examples:
  - inputs: { insulin: 12, glucose: 6.1 }
    result: 92.3
    source: Worked separately, 240 / 2.6.
    cross_checked: false
