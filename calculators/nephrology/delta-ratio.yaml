format: 1
name: Delta ratio
variant: A normal anion gap of 12 mEq/L and a normal bicarbonate of 24 mEq/L.
citation: Rastegar A. J Am Soc Nephrol 2007;18:2429-2431.
medcalc_env: { formulas: [126] }
inputs:
  sodium:
  chloride:
  bicarbonate: { range: [6, 21] }
constraints:
  - { rule: bicarbonate != 24, message: "the ratio is undefined at 24 mEq/L, the normal value" }
steps:
  - { name: anion_gap, formula: sodium - chloride - bicarbonate, unit: mEq/L }
formula: (anion_gap - 12) / (24 - bicarbonate)
output: { range: [0.1, 3.5] }
examples:
  - inputs: { sodium: 138, chloride: 100, bicarbonate: 14 }
    result: 1.2
    source: Worked separately, 12 / 10.
    cross_checked: false
  - inputs: { sodium: 149, chloride: 91, bicarbonate: 9 }
    result: 2.47
    source: The reference code of MedCalc-Bench Verified 1.0.3, run on these inputs.
    cross_checked: true
