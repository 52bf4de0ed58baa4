format: 1
name: Sodium corrected for hyperglycemia (Hillier)
variant: 2.4 mEq/L for each 100 mg/dL of glucose above 100.
citation: Hillier TA, et al. Am J Med 1999;106:399-403.
inputs:
  sodium: { range: [118, 145] }
  glucose: { range: [200, 950] }
formula: sodium + 0.024 * (glucose - 100)
output: { label: Corrected sodium, unit: mEq/L, analyte: sodium, decimals: 1 }
examples:
  - inputs: { sodium: 128, glucose: 600 }
    result: 140
    source: Worked separately, 128 + 0.024 x 500.
    cross_checked: false
  - inputs: { sodium: 126, glucose: 201 }
    result: 128.4
    source: The reference code of MedCalc-Bench Verified 1.0.3, run on these inputs.
    cross_checked: true
