format: 1
name: Loading dose
variant: One compartment, with no drug already present.
citation: >-
  Rowland M, Tozer TN. Clinical Pharmacokinetics and Pharmacodynamics. Lippincott Williams &
  Wilkins.
medcalc_env: { formulas: [151, 600] }
inputs:
  target_concentration: { label: Target concentration, unit: mg/L, range: [5, 25], limits: [0.000001, 1000], decimals: 0 }
  volume_per_kg: { label: Volume of distribution, unit: L/kg, range: [0.2, 1], limits: [0.03, 500], decimals: 2 }
  weight:
  bioavailability: { label: Bioavailability, unit: '%', range: [50, 100], limits: [0.1, 100], decimals: 0, default: 100 }
formula: target_concentration * volume_per_kg * weight / (bioavailability / 100)
output: { unit: mg, decimals: 0 }
examples:
  - inputs: { target_concentration: 15, volume_per_kg: 0.7, weight: 72, bioavailability: 90 }
    result: 840
    source: Worked separately, 756 / 0.9.
    cross_checked: false
