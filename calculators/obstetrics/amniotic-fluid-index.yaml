format: 1
name: Amniotic fluid index
variant: The sum of the deepest vertical pocket in each quadrant.
citation: Phelan JP, et al. J Reprod Med 1987;32:540-542.
medcalc_env: { formulas: [257, 267] }
inputs:
  right_upper: { label: 'Deepest pocket, right upper quadrant', unit: cm, range: [0.5, 7], limits: [0, 25], decimals: 1 }
  left_upper: { label: 'Deepest pocket, left upper quadrant', unit: cm, range: [0.5, 7], limits: [0, 25], decimals: 1 }
  right_lower: { label: 'Deepest pocket, right lower quadrant', unit: cm, range: [0.5, 7], limits: [0, 25], decimals: 1 }
  left_lower: { label: 'Deepest pocket, left lower quadrant', unit: cm, range: [0.5, 7], limits: [0, 25], decimals: 1 }
formula: right_upper + left_upper + right_lower + left_lower
output: { unit: cm, decimals: 1 }
examples:
  - inputs: { right_upper: 3.2, left_upper: 4.1, right_lower: 2.6, left_lower: 3.5 }
    result: 13.4
    source: Worked separately, 3.2 + 4.1 + 2.6 + 3.5.
    cross_checked: false
