format: 1
name: CURB-65 score
variant: The original threshold for urea, 7 mmol/L, which is 19.6 mg/dL of urea nitrogen.
citation: Lim WS, et al. Thorax 2003;58:377-382.
medcalc_env: { scales: [31, 78] }
inputs:
  age: { range: [35, 92] }
  bun: { range: [6, 40] }
  respiratory_rate:
  systolic_bp: { range: [75, 160] }
  diastolic_bp: { range: [45, 95] }
  confusion:
steps:
  - { name: serum_urea, formula: bun / 2.8014, unit: mmol/L }
points:
  - { label: Urea above 7 mmol/L, when: serum_urea > 7, points: 1 }
  - { label: Respiratory rate 30 or over, when: respiratory_rate >= 30, points: 1 }
  - { label: Low blood pressure, when: systolic_bp < 90 or diastolic_bp <= 60, points: 1 }
  - { label: Age 65 or over, when: age >= 65, points: 1 }
  - { when: confusion, points: 1 }
interpretation: { '<= 1': Low risk, '<= 2': Intermediate risk, else: High risk }
examples:
  - inputs: { age: 65, bun: 7 mmol/L, respiratory_rate: 24, systolic_bp: 104, diastolic_bp: 60, confusion: true }
    result: 3
    source: Worked separately, age, diastolic pressure and confusion; a urea of 7 is not above 7.
    cross_checked: false
  - inputs: { age: 91, bun: 38, respiratory_rate: 14, systolic_bp: 158, diastolic_bp: 84 }
    result: 2
    source: The reference code of MedCalc-Bench Verified 1.0.3, run on these inputs.
    cross_checked: true
