format: 1
name: Maintenance dose
variant: >-
  The dose for each interval that holds an average steady-state concentration, with linear kinetics.
citation: >-
  Rowland M, Tozer TN. Clinical Pharmacokinetics and Pharmacodynamics. Lippincott Williams &
  Wilkins.
medcalc_env: { formulas: [601] }
inputs:
  target_concentration: { label: Target concentration, unit: mg/L, range: [5, 20], limits: [0.000001, 1000], decimals: 0 }
  clearance: { label: Clearance, unit: L/h, range: [1, 6], limits: [0.001, 1000], decimals: 1 }
  interval: { label: Dosing interval, unit: h, range: [6, 24], limits: [0.5, 2200], decimals: 0 }
  bioavailability: { label: Bioavailability, unit: '%', range: [50, 100], limits: [0.1, 100], decimals: 0, default: 100 }
steps:
  - { name: rate, label: Rate of elimination, formula: target_concentration * clearance, unit: mg/h }
formula: rate * interval / (bioavailability / 100)
output: { unit: mg, decimals: 0 }
examples:
  - inputs: { target_concentration: 10, clearance: 2.8, interval: 12, bioavailability: 96 }
    result: 350
    source: Worked separately, 336 / 0.96.
    cross_checked: false
