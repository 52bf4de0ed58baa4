format: 1
name: Anion gap corrected for albumin
variant: 2.5 mEq/L for each g/dL of albumin below 4, without potassium.
citation: Figge J, et al. Crit Care Med 1998;26:1807-1810.
medcalc_env: { formulas: [246] }
inputs:
  sodium:
  chloride:
  bicarbonate:
  albumin:
steps:
  - { name: anion_gap, formula: sodium - chloride - bicarbonate, unit: mEq/L }
formula: anion_gap + 2.5 * (4 - albumin)
output: { unit: mEq/L, analyte: monovalent, decimals: 1, range: [4, 40] }
examples:
  - inputs: { sodium: 138, chloride: 100, bicarbonate: 14, albumin: 2.4 }
    result: 28
    source: Worked separately, 24 + 2.5 x 1.6.
    cross_checked: false
  - inputs: { sodium: 144, chloride: 107, bicarbonate: 28, albumin: 5 }
    result: 6.5
    source: The reference code of MedCalc-Bench Verified 1.0.3, run on these inputs.
    cross_checked: true
