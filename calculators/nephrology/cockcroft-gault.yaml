format: 1
name: Creatinine clearance (Cockcroft-Gault)
variant: "The weight is chosen by BMI, as in MedCalc-Bench: actual below 18.5, the lower of ideal and actual below 25, and adjusted from 25."
citation: Cockcroft DW, Gault MH. Nephron 1976;16:31-41.
medcalc_env: { formulas: [227, 514, 515] }
inputs:
  sex:
  age:
  weight:
  height: { range: [152, 198], limits: [105, 275] }
  creatinine:
steps:
  - { name: bmi, label: Body mass index, formula: weight / (height / 100) ** 2, unit: kg/m² }
  - { name: ideal_weight, formula: "(sex == 'male' ? 50 : 45.5) + 2.3 * (height / 2.54 - 60)", unit: kg }
  - name: dosing_weight
    formula: "bmi < 18.5 ? weight : bmi < 25 ? min(weight, ideal_weight) : ideal_weight + 0.4 * (weight - ideal_weight)"
    unit: kg
formula: "(140 - age) * dosing_weight * (sex == 'female' ? 0.85 : 1) / (72 * creatinine)"
output: { label: Creatinine clearance, unit: mL/min, decimals: 1 }
examples:
  - inputs: { sex: female, age: 68, weight: 90, height: 165.1, creatinine: 1.2 }
    result: 49.725
    source: Worked separately, ideal 57 kg, adjusted 70.2 kg, 72 x 70.2 x 0.85 / 86.4.
    cross_checked: false
  - inputs: { sex: male, age: 59, weight: 66.7, height: 175, creatinine: 2.3 }
    result: 32.6
    source: The reference code of MedCalc-Bench Verified 1.0.3, run on these inputs.
    cross_checked: true
