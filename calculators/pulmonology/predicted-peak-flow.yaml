format: 1
name: Predicted peak expiratory flow (Nunn and Gregg)
variant: For ages 15 to 85, on the Wright scale.
citation: Nunn AJ, Gregg I. BMJ 1989;298:1068-1070.
medcalc_env: { formulas: [127, 128] }
inputs:
  sex:
  age: { range: [18, 85], limits: [15, 85] }
  height: { limits: [120, 230] }
formula: >-
  exp(sex == 'male' ? 0.544 * ln(age) - 0.0151 * age - 74.7 / height + 5.48 : 0.376 * ln(age) -
  0.012 * age - 58.8 / height + 5.63)
output: { label: Predicted peak flow, unit: L/min, decimals: 0 }
examples:
  - inputs: { sex: male, age: 40, height: 175 }
    result: 636
    source: Worked separately, 40^0.544 x exp(5.48 - 0.604 - 74.7 / 175).
    cross_checked: false
  - inputs: { sex: female, age: 30, height: 165 }
    result: 489
    source: Worked separately, 30^0.376 x exp(5.63 - 0.36 - 58.8 / 165).
    cross_checked: false
