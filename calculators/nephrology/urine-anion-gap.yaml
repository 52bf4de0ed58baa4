format: 1
name: Urine anion gap
variant: Sodium plus potassium, less chloride.
citation: Batlle DC, et al. N Engl J Med 1988;318:594-599.
medcalc_env: { formulas: [43, 485] }
inputs:
  urine_sodium:
  urine_potassium:
  urine_chloride: { label: Urine chloride, unit: mEq/L, range: [15, 170], limits: [0, 500], decimals: 0, analyte: chloride }
formula: urine_sodium + urine_potassium - urine_chloride
output: { unit: mEq/L, decimals: 0, range: [-80, 80], analyte: monovalent }
examples:
  - inputs: { urine_sodium: 42, urine_potassium: 28, urine_chloride: 95 }
    result: -25
    source: >-
      Worked separately, 70 - 95. Agrees with the output of danielxmed/nobra_calculator (-25).
    cross_checked: true
