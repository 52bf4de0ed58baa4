format: 1
name: Newborn weight loss
variant: As a share of birth weight. A gain is negative.
citation: Flaherman VJ, et al. Pediatrics 2015;135:e16-e23.
medcalc_env: { formulas: [275] }
inputs:
  birth_weight: { label: Birth weight, unit: g, range: [2700, 4100], limits: [200, 8000], decimals: 0 }
  current_weight: { label: Current weight, unit: g, range: [2450, 4000], limits: [200, 10000], decimals: 0 }
formula: 100 * (birth_weight - current_weight) / birth_weight
output: { label: Weight loss, unit: '%', decimals: 1, range: [1, 14] }
examples:
  - inputs: { birth_weight: 3400, current_weight: 3130 }
    result: 7.9
    source: Worked separately, 27000 / 3400.
    cross_checked: false
