format: 1
name: Osmolal gap
variant: >-
  Measured osmolality less 2 x sodium + glucose / 18 + BUN / 2.8, and ethanol / 4.6 if it is given.
citation: Smithline N, Gardner KD. JAMA 1976;236:1594-1597.
medcalc_env: { formulas: [211, 360, 363, 379] }
inputs:
  measured_osmolality:
  sodium:
  bun:
  glucose:
  ethanol: { label: Serum ethanol, unit: mg/dL, range: [0, 200], limits: [0, 1600], decimals: 0, analyte: ethanol, default: 0 }
steps:
  - name: calculated
    label: Calculated osmolality
    formula: 2 * sodium + bun / 2.8 + glucose / 18 + ethanol / 4.6
    unit: mOsm/kg
formula: measured_osmolality - calculated
output: { unit: mOsm/kg, decimals: 1, range: [-8, 60] }
examples:
  - inputs: { measured_osmolality: 340, sodium: 140, bun: 14, glucose: 100, ethanol: 100 }
    result: 27.7
    source: >-
      Worked separately, 340 - 280 - 5 - 100 / 18 - 100 / 4.6. Agrees with vector osmolar_gap_0004
      of u9401066/medical-calc-mcp (27.7).
    cross_checked: true
