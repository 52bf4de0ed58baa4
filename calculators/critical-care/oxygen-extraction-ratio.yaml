format: 1
name: Oxygen extraction ratio
variant: From saturations. Dissolved oxygen is ignored.
citation: Marino PL. The ICU Book. Lippincott Williams & Wilkins.
medcalc_env: { formulas: [37, 340] }
inputs:
  sao2:
  svo2:
formula: 100 * (sao2 - svo2) / sao2
output: { unit: '%', decimals: 1 }
examples:
  - inputs: { sao2: 96, svo2: 66 }
    result: 31.3
    source: Worked separately, 100 x 30 / 96.
    cross_checked: false
