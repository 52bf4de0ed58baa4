format: 1
name: Anion gap
variant: Without potassium.
citation: Emmett M, Narins RG. Medicine (Baltimore) 1977;56:38-54.
medcalc_env: { formulas: [136, 358, 380] }
inputs:
  sodium:
  chloride:
  bicarbonate:
formula: sodium - chloride - bicarbonate
output: { unit: mEq/L, analyte: monovalent, decimals: 1, range: [3, 38] }
examples:
  - inputs: { sodium: 138, chloride: 100, bicarbonate: 14 }
    result: 24
    source: Worked separately, 138 - 100 - 14.
    cross_checked: false
  - inputs: { sodium: 123, chloride: 96, bicarbonate: 20 }
    result: 7
    source: The reference code of MedCalc-Bench Verified 1.0.3, run on these inputs.
    cross_checked: true
