format: 1
name: Mean arterial pressure
variant: Diastolic pressure plus a third of the pulse pressure.
citation: Sesso HD, et al. Hypertension 2000;36:801-807.
medcalc_env: { formulas: [102, 442, 461] }
inputs:
  systolic_bp:
  diastolic_bp:
formula: (systolic_bp + 2 * diastolic_bp) / 3
output: { unit: mmHg, decimals: 1 }
examples:
  - inputs: { systolic_bp: 130, diastolic_bp: 70 }
    result: 90
    source: Worked separately, (130 + 140) / 3.
    cross_checked: false
  - inputs: { systolic_bp: 149, diastolic_bp: 88 }
    result: 108.3
    source: The reference code of MedCalc-Bench Verified 1.0.3, run on these inputs.
    cross_checked: true
