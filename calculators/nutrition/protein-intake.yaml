format: 1
name: Protein intake from urine urea (Maroni)
variant: >-
  In steady state, with 31 mg/kg a day of nitrogen lost in other forms. Proteinuria is not added.
citation: Maroni BJ, Steinman TI, Mitch WE. Kidney Int 1985;27:58-65.
medcalc_env: { formulas: [116] }
inputs:
  urea_nitrogen_excretion: { label: Urine urea nitrogen excretion, unit: g/day, range: [4, 16], limits: [0, 70], decimals: 1 }
  weight:
formula: 6.25 * (urea_nitrogen_excretion + 0.031 * weight)
output: { label: Protein intake, unit: g/day, decimals: 1 }
examples:
  - inputs: { urea_nitrogen_excretion: 8, weight: 70 }
    result: 63.6
    source: Worked separately, 6.25 x 10.17.
    cross_checked: false
