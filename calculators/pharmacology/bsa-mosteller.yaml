format: 1
name: Body surface area (Mosteller)
variant: The metric form.
citation: Mosteller RD. N Engl J Med 1987;317:1098.
medcalc_env: { formulas: [147] }
inputs:
  weight:
  height:
formula: sqrt(weight * height / 3600)
output: { label: Body surface area, unit: m² }
examples:
  - inputs: { weight: 80, height: 180 }
    result: 2
    source: Worked separately, sqrt(14400 / 3600).
    cross_checked: false
  - inputs: { weight: 105.4, height: 170 }
    result: 2.23
    source: The reference code of MedCalc-Bench Verified 1.0.3, run on these inputs.
    cross_checked: true
