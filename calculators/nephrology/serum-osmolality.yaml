format: 1
name: Calculated serum osmolality
variant: Sodium, urea and glucose, without ethanol.
citation: Smithline N, Gardner KD. JAMA 1976;236:1594-1597.
medcalc_env: { formulas: [42, 97, 98, 356, 373, 378] }
inputs:
  sodium:
  bun:
  glucose:
formula: 2 * sodium + bun / 2.8 + glucose / 18
output: { unit: mOsm/kg, decimals: 1 }
examples:
  - inputs: { sodium: 138, bun: 28, glucose: 180 }
    result: 296
    source: Worked separately, 276 + 10 + 10.
    cross_checked: false
  - inputs: { sodium: 136, bun: 28, glucose: 307 }
    result: 299.1
    source: The reference code of MedCalc-Bench Verified 1.0.3, run on these inputs.
    cross_checked: true
