format: 1
name: Fractional excretion of calcium
variant: The calcium to creatinine clearance ratio as a percentage, from total serum calcium.
citation: Marx SJ, et al. Medicine (Baltimore) 1981;60:397-412.
medcalc_env: { formulas: [46] }
inputs:
  urine_calcium: { label: Urine calcium, unit: mg/dL, range: [2, 30], limits: [0, 150], decimals: 1, analyte: calcium }
  calcium:
  urine_creatinine:
  creatinine:
formula: 100 * urine_calcium * creatinine / (calcium * urine_creatinine)
output: { label: FECa, unit: '%', decimals: 2, range: [0.2, 6] }
examples:
  - inputs: { urine_calcium: 6, calcium: 11, urine_creatinine: 85, creatinine: 0.9 }
    result: 0.58
    source: Worked separately, 100 x 5.4 / 935.
    cross_checked: false
