format: 1
name: Pulse pressure
variant: Systolic less diastolic pressure.
citation: Hall JE. Guyton and Hall Textbook of Medical Physiology. Elsevier.
medcalc_env: { formulas: [146, 441] }
inputs:
  systolic_bp:
  diastolic_bp:
formula: systolic_bp - diastolic_bp
output: { unit: mmHg, decimals: 0, range: [20, 110] }
examples:
  - inputs: { systolic_bp: 148, diastolic_bp: 82 }
    result: 66
    source: Worked separately, 148 - 82.
    cross_checked: false
