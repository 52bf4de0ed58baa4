format: 1
name: LDL cholesterol (Friedewald)
variant: In mg/dL. The estimate is unreliable when triglycerides exceed 400 mg/dL.
citation: Friedewald WT, et al. Clin Chem 1972;18:499-502.
medcalc_env: { formulas: [255, 256] }
inputs:
  total_cholesterol:
  hdl:
  triglycerides:
formula: total_cholesterol - hdl - triglycerides / 5
output: { label: LDL cholesterol, unit: mg/dL, analyte: cholesterol, decimals: 1, range: [35, 250] }
examples:
  - inputs: { total_cholesterol: 220, hdl: 45, triglycerides: 150 }
    result: 145
    source: Worked separately, 220 - 45 - 30.
    cross_checked: false
  - inputs: { total_cholesterol: 134, hdl: 49, triglycerides: 51 }
    result: 74.8
    source: The reference code of MedCalc-Bench Verified 1.0.3, run on these inputs.
    cross_checked: true
