format: 1
name: Intracerebral hematoma volume (ABC/2)
variant: From three perpendicular diameters, halved whatever the shape.
citation: Kothari RU, et al. Stroke 1996;27:1304-1305.
medcalc_env: { formulas: [612] }
inputs:
  length: { label: Largest diameter, unit: cm, range: [3, 7.5], limits: [0.1, 20], decimals: 1 }
  width: { label: Diameter perpendicular to it on the same slice, unit: cm, range: [1.5, 5], limits: [0.1, 20], decimals: 1 }
  depth: { label: Vertical extent, unit: cm, range: [1.5, 6], limits: [0.1, 20], decimals: 1 }
constraints:
  - { rule: width <= length, message: cannot be above the largest diameter }
formula: length * width * depth / 2
output: { label: Hematoma volume, unit: mL, decimals: 1 }
examples:
  - inputs: { length: 4, width: 2, depth: 5 }
    result: 20
    source: >-
      Worked separately, 40 / 2. Agrees with a test case of openEHR/gdl-guideline-models (20).
    cross_checked: true
