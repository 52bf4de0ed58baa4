format: 1
name: Estimated GFR (six-variable MDRD)
variant: The 1999 equation with urea nitrogen and albumin, and the constant 170.
citation: Levey AS, et al. Ann Intern Med 1999;130:461-470.
medcalc_env: { formulas: [95, 96] }
inputs:
  sex:
  age: { limits: [18, 125] }
  black: Black race
  creatinine:
  bun:
  albumin:
formula: >-
  170 * creatinine ** -0.999 * age ** -0.176 * bun ** -0.17 * albumin ** 0.318 * (sex == 'female' ?
  0.762 : 1) * (black ? 1.18 : 1)
output: { label: eGFR, unit: mL/min/1.73 m², decimals: 1 }
examples:
  - inputs: { sex: female, age: 64, black: true, creatinine: 1.9, bun: 32, albumin: 3.6 }
    result: 32.3
    source: Worked separately, 170 x 0.762 x 1.18 x 3.6^0.318 / (1.9^0.999 x 64^0.176 x 32^0.17).
    cross_checked: false
