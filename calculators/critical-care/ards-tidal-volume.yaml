format: 1
name: Lung-protective tidal volume
variant: From the ARDS Network's predicted body weight, at 6 mL/kg unless another target is given.
citation: Acute Respiratory Distress Syndrome Network. N Engl J Med 2000;342:1301-1308.
medcalc_env: { formulas: [345, 346, 419, 420] }
inputs:
  sex:
  height: { limits: [120, 275] }
  target: { label: Target volume for each kilogram, unit: mL/kg, range: [4, 8], limits: [3, 12], decimals: 0, default: 6 }
steps:
  - name: predicted_weight
    label: Predicted body weight
    formula: "(sex == 'male' ? 50 : 45.5) + 0.91 * (height - 152.4)"
    unit: kg
formula: target * predicted_weight
output: { label: Tidal volume, unit: mL, decimals: 0 }
examples:
  - inputs: { sex: male, height: 175 }
    result: 423
    source: >-
      Worked separately, 6 x (50 + 0.91 x 22.6). Agrees with a test case of
      openEHR/gdl-guideline-models (423).
    cross_checked: true
  - inputs: { sex: female, height: 160, target: 8 }
    result: 419
    source: Worked separately, 8 x (45.5 + 0.91 x 7.6).
    cross_checked: false
