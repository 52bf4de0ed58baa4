format: 1
name: Insulin correction dose
variant: >-
  The excess glucose over the patient's correction factor, unrounded. Active insulin is not
  subtracted.
citation: Davidson PC, et al. Endocr Pract 2008;14:1095-1101.
medcalc_env: { formulas: [438, 454] }
inputs:
  glucose: { range: [170, 420] }
  target_glucose: { from: glucose, label: Target glucose, range: [100, 140] }
  correction_factor: { label: Fall in glucose from one unit of insulin, unit: mg/dL, range: [20, 80], limits: [1, 500], decimals: 0, analyte: glucose }
formula: max(glucose - target_glucose, 0) / correction_factor
output: { label: Dose, unit: units, decimals: 1 }
examples:
  - inputs: { glucose: 290, target_glucose: 120, correction_factor: 40 }
    result: 4.3
    source: Worked separately, 170 / 40.
    cross_checked: false
