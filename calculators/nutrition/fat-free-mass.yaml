format: 1
name: Fat-free mass (Janmahasatian)
variant: From weight and body mass index; also used as lean body weight for dosing.
citation: Janmahasatian S, et al. Clin Pharmacokinet 2005;44:1051-1065.
medcalc_env: { formulas: [28, 29] }
inputs:
  sex:
  weight:
  height:
steps:
  - { name: bmi, label: Body mass index, formula: weight / (height / 100) ** 2, unit: kg/m² }
formula: "9270 * weight / (sex == 'male' ? 6680 + 216 * bmi : 8780 + 244 * bmi)"
output: { unit: kg, decimals: 1 }
examples:
  - inputs: { sex: female, weight: 76.8, height: 160 }
    result: 44.2
    source: >-
      Worked separately, 9270 x 76.8 / (8780 + 244 x 30). Agrees with the output of
      danielxmed/nobra_calculator (44.2).
    cross_checked: true
  - inputs: { sex: male, weight: 81, height: 180 }
    result: 62.2
    source: >-
      Worked separately, 9270 x 81 / (6680 + 216 x 25). Agrees with the output of
      danielxmed/nobra_calculator (62.2).
    cross_checked: true
