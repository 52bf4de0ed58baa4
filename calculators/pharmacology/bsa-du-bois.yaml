format: 1
name: Body surface area (Du Bois)
variant: With weight in kg and height in cm.
citation: Du Bois D, Du Bois EF. Arch Intern Med 1916;17:863-871.
medcalc_env: { formulas: [61] }
inputs:
  weight:
  height:
formula: 0.007184 * weight ** 0.425 * height ** 0.725
output: { label: Body surface area, unit: m², decimals: 2 }
examples:
  - inputs: { weight: 70, height: 170 }
    result: 1.81
    source: >-
      Worked separately, 0.007184 x 70^0.425 x 170^0.725. Agrees with vector body_surface_area_0002
      of u9401066/medical-calc-mcp (1.8097).
    cross_checked: true
