format: 1
name: Fractional excretion of sodium (FENa)
variant: From paired serum and spot urine samples.
citation: Espinel CH. JAMA 1976;236:579-581.
medcalc_env: { formulas: [48, 49, 50, 457] }
inputs:
  sodium:
  creatinine:
  urine_sodium:
  urine_creatinine:
formula: 100 * urine_sodium * creatinine / (sodium * urine_creatinine)
output: { label: FENa, unit: '%' }
examples:
  - inputs: { sodium: 140, creatinine: 2.1, urine_sodium: 20, urine_creatinine: 60 }
    result: 0.5
    source: Worked separately, 100 x 20 x 2.1 / (140 x 60).
    cross_checked: false
  - inputs: { sodium: 149, creatinine: 4.35, urine_sodium: 104, urine_creatinine: 26 }
    result: 11.68
    source: The reference code of MedCalc-Bench Verified 1.0.3, run on these inputs.
    cross_checked: true
