format: 1
name: Sodium deficit
variant: >-
  Body water is 0.6 of weight in men and 0.5 in women. The target is 140 mEq/L unless another is
  given.
citation: >-
  Rose BD, Post TW. Clinical Physiology of Acid-Base and Electrolyte Disorders, 5th ed. McGraw-Hill,
  2001.
medcalc_env: { formulas: [228, 510] }
inputs:
  sex:
  weight:
  sodium: { range: [108, 128] }
  target_sodium: { from: sodium, label: Target sodium, range: [125, 140], default: 140 }
constraints:
  - { rule: sodium <= target_sodium, message: cannot be above the target }
steps:
  - { name: body_water, label: Total body water, formula: "weight * (sex == 'male' ? 0.6 : 0.5)", unit: L }
formula: body_water * (target_sodium - sodium)
output: { unit: mEq, decimals: 0, range: [50, 2500], analyte: sodium }
examples:
  - inputs: { sex: female, weight: 62, sodium: 117, target_sodium: 125 }
    result: 248
    source: Worked separately, 31 x 8.
    cross_checked: false
