format: 1
name: Stroke volume index
variant: From cardiac output and heart rate.
citation: Humbert M, et al. Eur Heart J 2022;43:3618-3731.
medcalc_env: { formulas: [15, 89, 535, 536] }
inputs:
  cardiac_output:
  heart_rate:
  bsa:
steps:
  - { name: stroke_volume, label: Stroke volume, formula: 1000 * cardiac_output / heart_rate, unit: mL }
formula: stroke_volume / bsa
output: { unit: mL/m², decimals: 1, range: [12, 65] }
examples:
  - inputs: { cardiac_output: 5.2, heart_rate: 80, bsa: 1.9 }
    result: 34.2
    source: Worked separately, 65 / 1.9.
    cross_checked: false
