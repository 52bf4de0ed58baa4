format: 1
name: Positive predictive value
variant: By Bayes' theorem, from prevalence, sensitivity and specificity.
citation: Altman DG, Bland JM. BMJ 1994;309:102.
medcalc_env: { formulas: [21, 77, 85, 192, 410] }
inputs:
  prevalence:
  sensitivity:
  specificity:
steps:
  - name: true_positives
    label: True positives, of all tested
    formula: prevalence * sensitivity / 100
    unit: '%'
  - name: false_positives
    label: False positives, of all tested
    formula: (100 - prevalence) * (100 - specificity) / 100
    unit: '%'
formula: 100 * true_positives / (true_positives + false_positives)
output: { label: PPV, unit: '%', decimals: 1 }
examples:
  - inputs: { prevalence: 10, sensitivity: 90, specificity: 80 }
    result: 33.3
    source: Worked separately, 100 x 90 / (90 + 180).
    cross_checked: false
