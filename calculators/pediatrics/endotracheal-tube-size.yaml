format: 1
name: Pediatric endotracheal tube size
variant: >-
  A quarter of the age, plus 4 if uncuffed or 3.5 if cuffed, before rounding to a stocked size.
citation: Kleinman ME, et al. Circulation 2010;122(18 Suppl 3):S876-S908.
medcalc_env: { formulas: [105, 112, 194, 270] }
inputs:
  age: { range: [2, 10], limits: [1, 16] }
  cuffed: Cuffed tube
formula: 'age / 4 + (cuffed ? 3.5 : 4)'
output: { label: Internal diameter, unit: mm, decimals: 2 }
examples:
  - inputs: { age: 6, cuffed: true }
    result: 5
    source: Worked separately, 1.5 + 3.5.
    cross_checked: false
