format: 1
name: CSF white cell count corrected for blood
variant: >-
  Subtracts the white cells that blood would bring at its own ratio to red cells. Never below zero.
citation: Bonadio WA, et al. J Infect Dis 1990;162:251-254.
medcalc_env: { formulas: [156, 184] }
inputs:
  csf_wbc: { label: CSF white cells, unit: cells/µL, range: [20, 600], limits: [0, 200000], decimals: 0 }
  csf_rbc: { label: CSF red cells, unit: cells/µL, range: [1000, 60000], limits: [0, 5000000], decimals: 0 }
  wbc:
  rbc:
steps:
  - { name: from_blood, label: White cells from blood, formula: csf_rbc * wbc / (1000 * rbc), unit: cells/µL }
formula: max(csf_wbc - from_blood, 0)
output: { unit: cells/µL, decimals: 1, range: [1, 600] }
examples:
  - inputs: { csf_wbc: 120, csf_rbc: 20000, wbc: 9, rbc: 4.5 }
    result: 80
    source: Worked separately, 120 - 20000 x 9000 / 4500000.
    cross_checked: false
