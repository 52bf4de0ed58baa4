format: 1
name: FEV1/FVC ratio
variant: As a percentage.
citation: Pellegrino R, et al. Eur Respir J 2005;26:948-968.
medcalc_env: { formulas: [130, 315] }
inputs:
  fev1:
  fvc: { label: Forced vital capacity, unit: L, range: [2, 5.5], limits: [0.1, 11], decimals: 2 }
constraints:
  - { rule: fev1 <= fvc, message: cannot be above the forced vital capacity }
formula: 100 * fev1 / fvc
output: { unit: '%', decimals: 1, range: [28, 92] }
examples:
  - inputs: { fev1: 2.1, fvc: 3.6 }
    result: 58.3
    source: Worked separately, 210 / 3.6.
    cross_checked: false
