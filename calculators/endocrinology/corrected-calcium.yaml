format: 1
name: Calcium corrected for albumin
variant: 0.8 mg/dL for each g/dL of albumin below 4, the usual rounding of the published slope.
citation: Payne RB, et al. Br Med J 1973;4:643-646.
medcalc_env: { formulas: [238] }
inputs:
  calcium:
  albumin: { range: [1.5, 3.9] }
formula: calcium + 0.8 * (4 - albumin)
output: { label: Corrected calcium, unit: mg/dL, analyte: calcium }
examples:
  - inputs: { calcium: 7.9, albumin: 25 g/L }
    result: 9.1
    source: Worked separately, 7.9 + 0.8 x 1.5.
    cross_checked: false
  - inputs: { calcium: 11.4, albumin: 3.8 }
    result: 11.56
    source: The reference code of MedCalc-Bench Verified 1.0.3, run on these inputs.
    cross_checked: true
