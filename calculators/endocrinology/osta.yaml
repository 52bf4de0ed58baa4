format: 1
name: Osteoporosis self-assessment tool (OSTA)
variant: 0.2 x (weight in kg - age), with the decimals dropped (toward zero).
citation: Koh LK, et al. Osteoporos Int 2001;12:699-705.
medcalc_env: { formulas: [51] }
inputs:
  age: { range: [50, 88] }
  weight: { range: [42, 85] }
steps:
  - { name: index, label: Index, formula: (weight - age) / 5 }
formula: 'index < 0 ? ceil(index) : floor(index)'
output: { label: OSTA, decimals: 0, kind: integer }
interpretation:
  '> -1': Low risk
  '>= -4': Intermediate risk
  else: High risk
examples:
  - inputs: { age: 72, weight: 54 }
    result: -3
    source: >-
      Worked separately, int(0.2 x (54 - 72)). Agrees with the output of danielxmed/nobra_calculator
      (-3).
    cross_checked: true
