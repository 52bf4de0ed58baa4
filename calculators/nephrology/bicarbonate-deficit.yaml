format: 1
name: Bicarbonate deficit
variant: With a bicarbonate space of 0.4 L/kg, and a target of 24 mEq/L unless another is given.
citation: Kurtz I. Acid-Base Case Studies. Trafford, 2004.
medcalc_env: { formulas: [218] }
inputs:
  weight:
  bicarbonate: { range: [5, 17] }
  target_bicarbonate: { from: bicarbonate, label: Target bicarbonate, range: [18, 24], default: 24 }
constraints:
  - { rule: bicarbonate <= target_bicarbonate, message: cannot be above the target }
formula: 0.4 * weight * (target_bicarbonate - bicarbonate)
output: { unit: mEq, decimals: 0, analyte: bicarbonate }
examples:
  - inputs: { weight: 60, bicarbonate: 10 }
    result: 336
    source: >-
      Worked separately, 24 x 14. Agrees with a test case of openEHR/gdl-guideline-models (336).
    cross_checked: true
