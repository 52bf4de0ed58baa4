format: 1
name: Daily maintenance fluid (Holliday-Segar)
variant: 100, 50 and 20 mL/kg for the first 10 kg, the next 10 kg and the rest, without a cap.
citation: Holliday MA, Segar WE. Pediatrics 1957;19:823-832.
medcalc_env: { formulas: [90, 94, 221] }
inputs:
  weight: { range: [4, 55] }
formula: 100 * min(weight, 10) + 50 * clamp(weight - 10, 0, 10) + 20 * max(weight - 20, 0)
output: { label: Maintenance fluid, unit: mL/day, decimals: 0 }
examples:
  - inputs: { weight: 10 }
    result: 1000
    source: >-
      Worked separately, 100 x 10. Agrees with a test case of openEHR/gdl-guideline-models (1000).
    cross_checked: true
  - inputs: { weight: 27 }
    result: 1640
    source: Worked separately, 1000 + 500 + 140.
    cross_checked: false
