format: 1
name: Adjusted body weight
variant: Devine's ideal weight plus 40% of the excess.
citation: Bauer LA, et al. Eur J Clin Pharmacol 1983;24:643-647.
medcalc_env: { formulas: [66, 481] }
inputs:
  sex:
  weight: { range: [85, 150] }
  height: { range: [152, 198], limits: [105, 275] }
steps:
  - { name: ideal_weight, formula: "(sex == 'male' ? 50 : 45.5) + 2.3 * (height / 2.54 - 60)", unit: kg }
formula: ideal_weight + 0.4 * (weight - ideal_weight)
output: { unit: kg, decimals: 1 }
examples:
  - inputs: { sex: male, weight: 123, height: 177.8 }
    result: 93
    source: Worked separately, 73 + 0.4 x 50.
    cross_checked: false
  - inputs: { sex: female, weight: 123.5, height: 185 }
    result: 94.4
    source: The reference code of MedCalc-Bench Verified 1.0.3, run on these inputs.
    cross_checked: true
