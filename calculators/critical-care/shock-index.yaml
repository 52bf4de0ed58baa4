format: 1
name: Shock index
variant: Heart rate over systolic pressure.
citation: Allgöwer M, Burri C. Dtsch Med Wochenschr 1967;92:1947-1950.
medcalc_env: { formulas: [225, 261] }
inputs:
  heart_rate:
  systolic_bp:
formula: heart_rate / systolic_bp
output: { decimals: 2 }
examples:
  - inputs: { heart_rate: 110, systolic_bp: 90 }
    result: 1.22
    source: >-
      Worked separately, 110 / 90. Agrees with vector shock_index_0005 of u9401066/medical-calc-mcp
      (1.22).
    cross_checked: true
