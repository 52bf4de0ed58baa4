format: 1
name: Non-HDL cholesterol
variant: Total less HDL cholesterol.
citation: NCEP Adult Treatment Panel III. JAMA 2001;285:2486-2497.
medcalc_env: { formulas: [539] }
inputs:
  total_cholesterol:
  hdl:
formula: total_cholesterol - hdl
output: { unit: mg/dL, decimals: 0, analyte: cholesterol }
examples:
  - inputs: { total_cholesterol: 228, hdl: 47 }
    result: 181
    source: Worked separately, 228 - 47.
    cross_checked: false
