format: 1
name: Elimination half-life
variant: One compartment, with first-order elimination.
citation: >-
  Rowland M, Tozer TN. Clinical Pharmacokinetics and Pharmacodynamics. Lippincott Williams &
  Wilkins.
medcalc_env: { formulas: [67, 597] }
inputs:
  volume: { label: Volume of distribution, unit: L, range: [12, 300], limits: [0.05, 100000], decimals: 0 }
  clearance: { label: Clearance, unit: L/h, range: [1, 25], limits: [0.001, 1000], decimals: 1 }
steps:
  - { name: rate_constant, label: Elimination rate constant, formula: clearance / volume, unit: 1/h }
formula: ln(2) / rate_constant
output: { label: Half-life, unit: h, decimals: 2 }
examples:
  - inputs: { volume: 49, clearance: 4.2 }
    result: 8.09
    source: Worked separately, ln(2) x 49 / 4.2.
    cross_checked: false
