format: 1
name: Delta gap
variant: The anion gap less a normal gap of 12 mEq/L, as in MedCalc-Bench. The fall in bicarbonate is not subtracted.
citation: Wrenn K. Ann Emerg Med 1990;19:1310-1313.
medcalc_env: { formulas: [247] }
inputs:
  sodium:
  chloride:
  bicarbonate: { range: [6, 21] }
steps:
  - { name: anion_gap, formula: sodium - chloride - bicarbonate, unit: mEq/L }
formula: anion_gap - 12
output: { unit: mEq/L, analyte: monovalent, decimals: 1, range: [-6, 26] }
examples:
  - inputs: { sodium: 138, chloride: 100, bicarbonate: 14 }
    result: 12
    source: Worked separately, 138 - 100 - 14 - 12.
    cross_checked: false
  - inputs: { sodium: 147, chloride: 111, bicarbonate: 20 }
    result: 4
    source: The reference code of MedCalc-Bench Verified 1.0.3, run on these inputs.
    cross_checked: true
