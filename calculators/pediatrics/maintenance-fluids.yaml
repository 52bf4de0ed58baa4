format: 1
name: Maintenance fluid rate
variant: The hourly 4-2-1 form of the Holliday-Segar rule.
citation: Holliday MA, Segar WE. Pediatrics 1957;19:823-832.
medcalc_env: { formulas: [190, 287, 288, 289] }
inputs:
  weight: { range: [3, 90] }
formula: 4 * min(weight, 10) + 2 * clamp(weight - 10, 0, 10) + max(weight - 20, 0)
output: { unit: mL/h, decimals: 1 }
examples:
  - inputs: { weight: 16 }
    result: 52
    source: Worked separately, 40 + 2 x 6.
    cross_checked: false
  - inputs: { weight: 59.7 }
    result: 99.7
    source: The reference code of MedCalc-Bench Verified 1.0.3, run on these inputs.
    cross_checked: true
