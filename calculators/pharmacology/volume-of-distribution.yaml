format: 1
name: Volume of distribution
variant: After an intravenous bolus, from the concentration extrapolated to time zero.
citation: >-
  Rowland M, Tozer TN. Clinical Pharmacokinetics and Pharmacodynamics. Lippincott Williams &
  Wilkins.
medcalc_env: { formulas: [183, 598] }
inputs:
  dose: { label: Dose, unit: mg, range: [100, 1500], limits: [0.001, 50000], decimals: 0 }
  initial_concentration: { label: Concentration at time zero, unit: mg/L, range: [4, 40], limits: [0.000001, 5000], decimals: 1 }
formula: dose / initial_concentration
output: { unit: L, decimals: 1, range: [5, 300] }
examples:
  - inputs: { dose: 420, initial_concentration: 22.5 }
    result: 18.7
    source: Worked separately, 420 / 22.5.
    cross_checked: false
