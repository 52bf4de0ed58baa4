format: 1
name: Negative predictive value
variant: By Bayes' theorem, from prevalence, sensitivity and specificity.
citation: Altman DG, Bland JM. BMJ 1994;309:102.
medcalc_env: { formulas: [19, 74, 88, 216, 411] }
inputs:
  prevalence:
  sensitivity:
  specificity:
steps:
  - name: true_negatives
    label: True negatives, of all tested
    formula: (100 - prevalence) * specificity / 100
    unit: '%'
  - name: false_negatives
    label: False negatives, of all tested
    formula: prevalence * (100 - sensitivity) / 100
    unit: '%'
formula: 100 * true_negatives / (true_negatives + false_negatives)
output: { label: NPV, unit: '%', decimals: 1 }
examples:
  - inputs: { prevalence: 30, sensitivity: 80, specificity: 70 }
    result: 89.1
    source: Worked separately, 100 x 490 / (490 + 60).
    cross_checked: false
