format: 1
name: Pediatric endotracheal tube depth
variant: The APLS rule for an oral tube, measured at the lips.
citation: Advanced Life Support Group. Advanced Paediatric Life Support. Wiley-Blackwell.
medcalc_env: { formulas: [269] }
inputs:
  age: { range: [2, 12], limits: [1, 16] }
formula: age / 2 + 12
output: { label: Depth, unit: cm, decimals: 1 }
examples:
  - inputs: { age: 7 }
    result: 15.5
    source: Worked separately, 3.5 + 12.
    cross_checked: false
