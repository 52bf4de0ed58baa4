format: 1
name: Fractional excretion of urea
variant: From paired spot samples.
citation: Carvounis CP, Nisar S, Guro-Razuman S. Kidney Int 2002;62:2223-2229.
medcalc_env: { formulas: [54, 509] }
inputs:
  urine_urea_nitrogen: { label: Urine urea nitrogen, unit: mg/dL, range: [150, 1000], limits: [5, 4000], decimals: 0, analyte: urea-nitrogen }
  bun:
  urine_creatinine:
  creatinine:
formula: 100 * urine_urea_nitrogen * creatinine / (bun * urine_creatinine)
output: { label: FEUrea, unit: '%', decimals: 1, range: [8, 75] }
examples:
  - inputs: { urine_urea_nitrogen: 420, bun: 56, urine_creatinine: 70, creatinine: 2.4 }
    result: 25.7
    source: >-
      Worked separately, 100 x 1008 / 3920. Agrees with the output of danielxmed/nobra_calculator
      (25.71).
    cross_checked: true
