format: 1
name: Free androgen index
variant: 100 times the molar ratio of testosterone to its binding globulin.
citation: Vermeulen A, Verdonck L, Kaufman JM. J Clin Endocrinol Metab 1999;84:3666-3672.
medcalc_env: { formulas: [429] }
inputs:
  testosterone: { label: Total testosterone, unit: nmol/L, range: [0.6, 25], limits: [0.01, 200], decimals: 1, analyte: testosterone }
  shbg: { label: Sex hormone-binding globulin, unit: nmol/L, range: [18, 100], limits: [1, 800], decimals: 0 }
formula: 100 * testosterone / shbg
output: { decimals: 1 }
examples:
  - inputs: { testosterone: 2.4, shbg: 32 }
    result: 7.5
    source: Worked separately, 240 / 32.
    cross_checked: false
