format: 1
name: Child's weight from age (APLS)
variant: >-
  The 2011 rules, in completed years. Twice the age plus 8 from 1 to 5, and three times the age plus
  7 from 6 to 12.
citation: >-
  Advanced Life Support Group. Advanced Paediatric Life Support, 5th ed. Wiley-Blackwell, 2011.
medcalc_env: { formulas: [195, 281, 286] }
inputs:
  age: { range: [1, 12], limits: [1, 12.99] }
formula: 'age < 6 ? 2 * floor(age) + 8 : 3 * floor(age) + 7'
output: { label: Estimated weight, unit: kg, decimals: 0, kind: integer }
examples:
  - inputs: { age: 5 }
    result: 18
    source: Worked separately, 10 + 8.
    cross_checked: false
  - inputs: { age: 6 }
    result: 25
    source: Worked separately, 18 + 7.
    cross_checked: false
