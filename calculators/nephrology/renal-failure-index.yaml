format: 1
name: Renal failure index
variant: Urine sodium in mEq/L over the ratio of urine to serum creatinine.
citation: Miller TR, et al. Ann Intern Med 1978;89:47-50.
medcalc_env: { formulas: [47] }
inputs:
  urine_sodium:
  urine_creatinine:
  creatinine:
formula: urine_sodium * creatinine / urine_creatinine
output: { decimals: 2, range: [0.1, 12] }
examples:
  - inputs: { urine_sodium: 48, urine_creatinine: 40, creatinine: 3.1 }
    result: 3.72
    source: Worked separately, 148.8 / 40.
    cross_checked: false
