format: 1
name: Delta ratio corrected for albumin
variant: The albumin-corrected anion gap, a normal gap of 12 mEq/L and a normal bicarbonate of 24 mEq/L.
citation: Figge J, et al. Crit Care Med 1998;26:1807-1810.
medcalc_env: { formulas: [152] }
inputs:
  sodium:
  chloride:
  bicarbonate: { range: [6, 21] }
  albumin:
constraints:
  - { rule: bicarbonate != 24, message: "the ratio is undefined at 24 mEq/L, the normal value" }
steps:
  - { name: anion_gap, formula: sodium - chloride - bicarbonate, unit: mEq/L }
  - { name: corrected_gap, formula: anion_gap + 2.5 * (4 - albumin), unit: mEq/L }
formula: (corrected_gap - 12) / (24 - bicarbonate)
output: { range: [0.1, 3.5] }
examples:
  - inputs: { sodium: 138, chloride: 100, bicarbonate: 14, albumin: 2.4 }
    result: 1.6
    source: Worked separately, 16 / 10.
    cross_checked: false
  - inputs: { sodium: 137, chloride: 97, bicarbonate: 9, albumin: 2.9 }
    result: 1.45
    source: The reference code of MedCalc-Bench Verified 1.0.3, run on these inputs.
    cross_checked: true
