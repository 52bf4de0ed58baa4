format: 1
name: Estimated fetal weight (Hadlock)
variant: The 1985 model with all four measurements.
citation: Hadlock FP, et al. Am J Obstet Gynecol 1985;151:333-337.
medcalc_env: { formulas: [309, 620] }
inputs:
  bpd: { label: Biparietal diameter, unit: cm, range: [8, 9.2], limits: [1.5, 12], decimals: 1 }
  head: { label: Fetal head circumference, unit: cm, range: [29.5, 33], limits: [5, 42], decimals: 1 }
  abdomen: { label: Fetal abdominal circumference, unit: cm, range: [27, 34], limits: [4, 48], decimals: 1 }
  femur: { label: Fetal femur length, unit: cm, range: [6.1, 7.3], limits: [0.5, 9.5], decimals: 1 }
steps:
  - name: log_weight
    label: Log10 of the weight
    formula: >-
      1.3596 + 0.0064 * head + 0.0424 * abdomen + 0.174 * femur + 0.00061 * bpd * abdomen - 0.00386
      * abdomen * femur
formula: 10 ** log_weight
output: { label: Fetal weight, unit: g, decimals: 0 }
examples:
  - inputs: { bpd: 8.5, head: 31, abdomen: 30, femur: 6.6 }
    result: 2342
    source: Worked separately, 10^(1.3596 + 0.1984 + 1.272 + 1.1484 + 0.15555 - 0.76428).
    cross_checked: false
