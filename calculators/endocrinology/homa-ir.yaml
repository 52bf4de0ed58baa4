format: 1
name: Insulin resistance (HOMA-IR)
variant: The original linear approximation; 405 is 22.5 with glucose in mg/dL.
citation: Matthews DR, et al. Diabetologia 1985;28:412-419.
medcalc_env: { formulas: [188, 431] }
inputs:
  insulin:
  glucose: { label: Fasting glucose, range: [70, 220] }
formula: insulin * glucose / 405
output: { label: HOMA-IR }
examples:
  - inputs: { insulin: 15, glucose: 108 }
    result: 4
    source: Worked separately, 1620 / 405.
    cross_checked: false
  - inputs: { insulin: 2.8, glucose: 84 }
    result: 0.58
    source: The reference code of MedCalc-Bench Verified 1.0.3, run on these inputs.
    cross_checked: true
