format: 1
name: Mean corpuscular hemoglobin concentration
variant: Wintrobe's index, from the hemoglobin and the hematocrit.
citation: Wintrobe MM. Arch Intern Med 1934;54:256-280.
medcalc_env: { formulas: [565] }
inputs:
  hemoglobin:
  hematocrit:
formula: 100 * hemoglobin / hematocrit
output: { label: MCHC, unit: g/dL, decimals: 1, range: [28, 37], analyte: hemoglobin }
examples:
  - inputs: { hemoglobin: 11.2, hematocrit: 35 }
    result: 32
    source: Worked separately, 1120 / 35.
    cross_checked: false
