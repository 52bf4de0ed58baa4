format: 1
name: Fractional excretion of potassium
variant: From paired spot samples.
citation: Elisaf M, Siamopoulos KC. Postgrad Med J 1995;71:211-212.
medcalc_env: { formulas: [496] }
inputs:
  urine_potassium:
  potassium:
  urine_creatinine:
  creatinine:
formula: 100 * urine_potassium * creatinine / (potassium * urine_creatinine)
output: { label: FEK, unit: '%', decimals: 1, range: [1.5, 60] }
examples:
  - inputs: { urine_potassium: 36, potassium: 3, urine_creatinine: 90, creatinine: 1.1 }
    result: 14.7
    source: Worked separately, 100 x 39.6 / 270.
    cross_checked: false
