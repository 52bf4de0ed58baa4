format: 1
name: Mean corpuscular volume
variant: Wintrobe's index, from the hematocrit and the red cell count.
citation: Wintrobe MM. Arch Intern Med 1934;54:256-280.
medcalc_env: { formulas: [563] }
inputs:
  hematocrit:
  rbc:
formula: 10 * hematocrit / rbc
output: { label: MCV, unit: fL, decimals: 1, range: [60, 120] }
examples:
  - inputs: { hematocrit: 36, rbc: 4.4 }
    result: 81.8
    source: Worked separately, 360 / 4.4.
    cross_checked: false
