format: 1
name: Mean corpuscular hemoglobin
variant: Wintrobe's index, from the hemoglobin and the red cell count.
citation: Wintrobe MM. Arch Intern Med 1934;54:256-280.
medcalc_env: { formulas: [387, 564] }
inputs:
  hemoglobin:
  rbc:
formula: 10 * hemoglobin / rbc
output: { label: MCH, unit: pg, decimals: 1, range: [17, 39] }
examples:
  - inputs: { hemoglobin: 11.2, rbc: 4.5 }
    result: 24.9
    source: Worked separately, 112 / 4.5.
    cross_checked: false
