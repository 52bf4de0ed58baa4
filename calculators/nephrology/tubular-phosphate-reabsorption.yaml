format: 1
name: Tubular reabsorption of phosphate
variant: From paired fasting samples, as a percentage.
citation: Payne RB. Ann Clin Biochem 1998;35:201-206.
medcalc_env: { formulas: [68] }
inputs:
  urine_phosphate: { label: Urine phosphate, unit: mg/dL, range: [15, 110], limits: [0, 600], decimals: 0, analyte: phosphate }
  phosphate:
  urine_creatinine:
  creatinine:
formula: 100 * (1 - urine_phosphate * creatinine / (phosphate * urine_creatinine))
output: { label: TRP, unit: '%', decimals: 1, range: [40, 98] }
examples:
  - inputs: { urine_phosphate: 55, phosphate: 2.2, urine_creatinine: 100, creatinine: 0.9 }
    result: 77.5
    source: Worked separately, 100 - 100 x 49.5 / 220.
    cross_checked: false
