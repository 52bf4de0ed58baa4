format: 1
name: Body surface area (Haycock)
variant: Validated from infancy to adulthood.
citation: Haycock GB, Schwartz GJ, Wisotsky DH. J Pediatr 1978;93:62-66.
medcalc_env: { formulas: [630] }
inputs:
  weight: { range: [14, 32] }
  height: { range: [100, 132] }
formula: 0.024265 * weight ** 0.5378 * height ** 0.3964
output: { label: Body surface area, unit: m², decimals: 2 }
examples:
  - inputs: { weight: 20, height: 115 }
    result: 0.8
    source: >-
      Worked separately, 0.024265 x 20^0.5378 x 115^0.3964. Agrees with vector
      body_surface_area_0003 of u9401066/medical-calc-mcp (0.7971).
    cross_checked: true
