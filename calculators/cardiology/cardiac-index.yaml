format: 1
name: Cardiac index
variant: Cardiac output over body surface area.
citation: Hall JE. Guyton and Hall Textbook of Medical Physiology. Elsevier.
medcalc_env: { formulas: [125, 226, 534] }
inputs:
  cardiac_output:
  bsa:
formula: cardiac_output / bsa
output: { unit: L/min/m², decimals: 2 }
examples:
  - inputs: { cardiac_output: 4.6, bsa: 1.85 }
    result: 2.49
    source: Worked separately, 4.6 / 1.85.
    cross_checked: false
