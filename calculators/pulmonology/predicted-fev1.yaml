format: 1
name: Predicted FEV1 (ECSC)
variant: The 1993 European equations for ages 18 to 70. An age below 25 is entered as 25.
citation: Quanjer PH, et al. Eur Respir J 1993;6(Suppl 16):5-40.
medcalc_env: { formulas: [316, 317] }
inputs:
  sex:
  age: { range: [18, 70], limits: [18, 125] }
  height: { range: [155, 180], limits: [130, 230] }
steps:
  - { name: years, label: Age entered, formula: 'max(age, 25)', unit: years }
formula: >-
  sex == 'male' ? 0.043 * height - 0.029 * years - 2.49 : 0.0395 * height - 0.025 * years - 2.6
output: { label: Predicted FEV1, unit: L, decimals: 2 }
examples:
  - inputs: { sex: male, age: 50, height: 178 }
    result: 3.71
    source: Worked separately, 4.3 x 1.78 - 1.45 - 2.49.
    cross_checked: false
  - inputs: { sex: female, age: 20, height: 165 }
    result: 3.29
    source: Worked separately, 3.95 x 1.65 - 0.625 - 2.6.
    cross_checked: false
