format: 1
name: Maximum allowable blood loss
variant: Gross's form, which divides by the mean of the two hematocrits.
citation: Gross JB. Anesthesiology 1983;58:277-280.
inputs:
  weight:
  blood_volume_per_kg: { label: Blood volume for each kilogram, unit: mL/kg, range: [65, 75], limits: [40, 110], decimals: 0, default: 70 }
  hematocrit: { label: Starting hematocrit, range: [33, 50] }
  lowest_hematocrit: { from: hematocrit, label: Lowest acceptable hematocrit, range: [21, 30] }
constraints:
  - { rule: lowest_hematocrit <= hematocrit, message: cannot be above the starting hematocrit }
steps:
  - { name: blood_volume, label: Blood volume, formula: weight * blood_volume_per_kg, unit: mL }
formula: blood_volume * (hematocrit - lowest_hematocrit) / ((hematocrit + lowest_hematocrit) / 2)
output: { unit: mL, decimals: 0 }
examples:
  - inputs: { weight: 70, hematocrit: 40, lowest_hematocrit: 30 }
    result: 1400
    source: >-
      Worked separately, 4900 x 10 / 35. Agrees with vector mabl_0001 of u9401066/medical-calc-mcp
      (1400).
    cross_checked: true
