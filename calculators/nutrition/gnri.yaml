format: 1
name: Geriatric Nutritional Risk Index
variant: From a given ideal weight. A weight above the ideal counts as the ideal.
citation: Bouillanne O, et al. Am J Clin Nutr 2005;82:777-783.
inputs:
  albumin: { unit: g/L, range: [22, 45] }
  weight: { range: [40, 85] }
  ideal_weight: { label: Ideal weight, unit: kg, range: [50, 75], limits: [20, 130], decimals: 1 }
formula: 1.489 * albumin + 41.7 * min(weight / ideal_weight, 1)
output: { label: GNRI, decimals: 1 }
interpretation:
  '> 98': No risk
  '>= 92': Low risk
  '>= 82': Moderate risk
  else: Major risk
examples:
  - inputs: { albumin: 28, weight: 45, ideal_weight: 65 }
    result: 70.6
    source: >-
      Worked separately, 41.692 + 41.7 x 45 / 65. Agrees with vector gnri_0001 of
      u9401066/medical-calc-mcp (70.6).
    cross_checked: true
