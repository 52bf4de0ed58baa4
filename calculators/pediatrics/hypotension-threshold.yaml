format: 1
name: Lowest normal systolic pressure in a child
variant: The PALS rule of 70 plus twice the age from 1 to 10 years. It is 90 mmHg after that.
citation: Kleinman ME, et al. Circulation 2010;122(18 Suppl 3):S876-S908.
medcalc_env: { formulas: [271] }
inputs:
  age: { range: [1, 10], limits: [1, 18] }
formula: min(70 + 2 * age, 90)
output: { label: Systolic pressure, unit: mmHg, decimals: 0 }
examples:
  - inputs: { age: 4 }
    result: 78
    source: Worked separately, 70 + 8.
    cross_checked: false
