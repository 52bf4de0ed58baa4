format: 1
name: Absolute bioavailability
variant: The ratio of the oral to the intravenous area under the curve, each divided by its dose.
citation: >-
  Rowland M, Tozer TN. Clinical Pharmacokinetics and Pharmacodynamics. Lippincott Williams &
  Wilkins.
medcalc_env: { formulas: [41] }
inputs:
  oral_auc: { label: Area under the curve after the oral dose, unit: mg·h/L, range: [10, 90], limits: [0, 100000], decimals: 1 }
  oral_dose: { label: Oral dose, unit: mg, range: [100, 500], limits: [0.001, 50000], decimals: 0 }
  intravenous_auc: { label: Area under the curve after the intravenous dose, unit: mg·h/L, range: [20, 100], limits: [0.000001, 100000], decimals: 1 }
  intravenous_dose: { label: Intravenous dose, unit: mg, range: [50, 250], limits: [0.001, 50000], decimals: 0 }
formula: 100 * (oral_auc / oral_dose) / (intravenous_auc / intravenous_dose)
output: { unit: '%', decimals: 1, range: [5, 100] }
examples:
  - inputs: { oral_auc: 45, oral_dose: 250, intravenous_auc: 30, intravenous_dose: 100 }
    result: 60
    source: Worked separately, 100 x 0.18 / 0.3.
    cross_checked: false
