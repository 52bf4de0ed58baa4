format: 1
name: Urine albumin/creatinine ratio
variant: From a spot sample, by mass.
citation: KDIGO CKD Work Group. Kidney Int Suppl 2013;3:1-150.
medcalc_env: { formulas: [204] }
inputs:
  urine_albumin: { label: Urine albumin, unit: mg/L, range: [5, 800], limits: [0, 50000], decimals: 0 }
  urine_creatinine:
formula: 100 * urine_albumin / urine_creatinine
output: { unit: mg/g, decimals: 1 }
interpretation:
  '> 300': Severely increased (A3)
  '>= 30': Moderately increased (A2)
  else: Normal to mildly increased (A1)
examples:
  - inputs: { urine_albumin: 90, urine_creatinine: 120 }
    result: 75
    source: Worked separately, 90 / 1.2.
    cross_checked: false
