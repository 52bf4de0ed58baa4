format: 1
name: Delta gap corrected for albumin
variant: The albumin-corrected anion gap less a normal gap of 12 mEq/L.
citation: Figge J, et al. Crit Care Med 1998;26:1807-1810.
medcalc_env: { formulas: [153] }
inputs:
  sodium:
  chloride:
  bicarbonate: { range: [6, 21] }
  albumin:
steps:
  - { name: anion_gap, formula: sodium - chloride - bicarbonate, unit: mEq/L }
  - { name: corrected_gap, formula: anion_gap + 2.5 * (4 - albumin), unit: mEq/L }
formula: corrected_gap - 12
output: { unit: mEq/L, analyte: monovalent, decimals: 1, range: [-6, 28] }
examples:
  - inputs: { sodium: 138, chloride: 100, bicarbonate: 14, albumin: 2.4 }
    result: 16
    source: Worked separately, 24 + 4 - 12.
    cross_checked: false
  - inputs: { sodium: 139, chloride: 95, bicarbonate: 18, albumin: 4.1 }
    result: 13.8
    source: The reference code of MedCalc-Bench Verified 1.0.3, run on these inputs.
    cross_checked: true
