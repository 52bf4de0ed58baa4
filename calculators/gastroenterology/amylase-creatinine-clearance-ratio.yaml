format: 1
name: Amylase/creatinine clearance ratio
variant: From paired spot samples, as a percentage.
citation: Levitt MD, Rapoport M, Cooperband SR. Ann Intern Med 1969;71:919-925.
medcalc_env: { formulas: [45] }
inputs:
  urine_amylase: { label: Urine amylase, unit: U/L, range: [150, 6000], limits: [1, 200000], decimals: 0 }
  amylase: { label: Serum amylase, unit: U/L, range: [100, 1500], limits: [1, 50000], decimals: 0 }
  urine_creatinine:
  creatinine:
formula: 100 * urine_amylase * creatinine / (amylase * urine_creatinine)
output: { unit: '%', decimals: 2, range: [0.3, 15] }
examples:
  - inputs: { urine_amylase: 4200, amylase: 800, urine_creatinine: 90, creatinine: 1.1 }
    result: 6.42
    source: Worked separately, 100 x 4620 / 72000.
    cross_checked: false
