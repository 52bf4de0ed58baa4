format: 1
name: Predicted DLCO adjusted for hemoglobin
variant: >-
  Adjusts the predicted value, not the measured one. Children under 15 take the women's constant.
citation: MacIntyre N, et al. Eur Respir J 2005;26:720-735.
inputs:
  sex:
  age:
  predicted_dlco: { label: Predicted DLCO, unit: mL/min/mmHg, range: [18, 36], limits: [2, 70], decimals: 1 }
  hemoglobin:
steps:
  - { name: constant, label: Constant, formula: "sex == 'male' and age >= 15 ? 10.22 : 9.38", unit: g/dL }
formula: predicted_dlco * 1.7 * hemoglobin / (constant + hemoglobin)
output: { unit: mL/min/mmHg, decimals: 1 }
examples:
  - inputs: { sex: male, age: 55, predicted_dlco: 28, hemoglobin: 9.5 }
    result: 22.9
    source: Worked separately, 28 x 16.15 / 19.72.
    cross_checked: false
