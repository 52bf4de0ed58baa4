format: 1
name: Modified shock index
variant: Heart rate over mean arterial pressure.
citation: Liu YC, et al. World J Emerg Med 2012;3:114-117.
medcalc_env: { formulas: [262] }
inputs:
  heart_rate:
  systolic_bp:
  diastolic_bp:
steps:
  - name: mean_pressure
    label: Mean arterial pressure
    formula: (systolic_bp + 2 * diastolic_bp) / 3
    unit: mmHg
formula: heart_rate / mean_pressure
output: { decimals: 2 }
examples:
  - inputs: { heart_rate: 118, systolic_bp: 96, diastolic_bp: 57 }
    result: 1.69
    source: Worked separately, 118 / 70.
    cross_checked: false
