format: 1
name: Parkland formula
variant: >-
  4 mL of lactated Ringer's for each kilogram and percent burned, half of it in the first 8 hours.
citation: Baxter CR, Shires T. Ann N Y Acad Sci 1968;150:874-894.
medcalc_env: { formulas: [108, 354, 524] }
inputs:
  weight:
  burned_area: { label: Body surface with second- or third-degree burns, unit: '%', range: [15, 70], limits: [0, 100], decimals: 0 }
formula: 4 * weight * burned_area
output: { label: Fluid in the first 24 hours, unit: mL, decimals: 0 }
examples:
  - inputs: { weight: 70, burned_area: 30 }
    result: 8400
    source: >-
      Worked separately, 4 x 70 x 30. Agrees with vector parkland_formula_0001 of
      u9401066/medical-calc-mcp (8400).
    cross_checked: true
