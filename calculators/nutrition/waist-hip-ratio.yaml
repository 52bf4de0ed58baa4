format: 1
name: Waist/hip ratio
variant: The ratio of the two circumferences.
citation: >-
  World Health Organization. Waist Circumference and Waist-Hip Ratio, Report of a WHO Expert
  Consultation. Geneva, 2011.
medcalc_env: { formulas: [475] }
inputs:
  waist:
  hip:
formula: waist / hip
output: { decimals: 2, range: [0.65, 1.15] }
examples:
  - inputs: { waist: 94, hip: 102 }
    result: 0.92
    source: Worked separately, 94 / 102.
    cross_checked: false
