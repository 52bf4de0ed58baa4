format: 1
name: Sodium corrected for hyperglycemia (Katz)
variant: 1.6 mEq/L for each 100 mg/dL of glucose above 100.
citation: Katz MA. N Engl J Med 1973;289:843-844.
medcalc_env: { formulas: [56, 162] }
inputs:
  sodium: { range: [118, 145] }
  glucose: { range: [200, 950] }
formula: sodium + 0.016 * (glucose - 100)
output: { label: Corrected sodium, unit: mEq/L, decimals: 1, analyte: sodium }
examples:
  - inputs: { sodium: 130, glucose: 600 }
    result: 138
    source: >-
      Worked separately, 130 + 1.6 x 5. Agrees with vector corrected_sodium_0004 of
      u9401066/medical-calc-mcp (138).
    cross_checked: true
