format: 1
name: Estimated average glucose
variant: The ADAG regression on hemoglobin A1c.
citation: Nathan DM, et al. Diabetes Care 2008;31:1473-1478.
medcalc_env: { formulas: [24, 374, 439, 453] }
inputs:
  hba1c:
formula: 28.7 * hba1c - 46.7
output: { unit: mg/dL, decimals: 0, analyte: glucose }
examples:
  - inputs: { hba1c: 8 }
    result: 183
    source: >-
      Worked separately, 229.6 - 46.7. Agrees with the output of danielxmed/nobra_calculator
      (182.9).
    cross_checked: true
