format: 1
name: Positive likelihood ratio
variant: From the counts of a two-by-two table.
citation: Deeks JJ, Altman DG. BMJ 2004;329:168-169.
medcalc_env: { formulas: [20, 86, 87, 193, 250, 252, 408, 409] }
inputs:
  true_positives: { label: True positives, range: [40, 200], limits: [0, 1000000000], integer: true }
  false_negatives: { label: False negatives, range: [2, 35], limits: [0, 1000000000], integer: true }
  false_positives: { label: False positives, range: [5, 90], limits: [0, 1000000000], integer: true }
  true_negatives: { label: True negatives, range: [100, 600], limits: [0, 1000000000], integer: true }
steps:
  - { name: sensitivity, label: Sensitivity, formula: true_positives / (true_positives + false_negatives) }
  - { name: specificity, label: Specificity, formula: true_negatives / (true_negatives + false_positives) }
formula: sensitivity / (1 - specificity)
output: { decimals: 2 }
examples:
  - inputs: { true_positives: 90, false_negatives: 10, false_positives: 30, true_negatives: 170 }
    result: 6
    source: Worked separately, 0.9 / 0.15.
    cross_checked: false
