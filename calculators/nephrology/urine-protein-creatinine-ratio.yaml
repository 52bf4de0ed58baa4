format: 1
name: Urine protein/creatinine ratio
variant: From a spot sample. In g/g it approximates the grams of protein lost in a day.
citation: Ginsberg JM, et al. N Engl J Med 1983;309:1543-1546.
medcalc_env: { formulas: [198, 200, 215, 493, 504] }
inputs:
  urine_protein: { label: Urine protein, unit: mg/dL, range: [10, 600], limits: [0, 10000], decimals: 0 }
  urine_creatinine:
formula: urine_protein / urine_creatinine
output: { unit: g/g, decimals: 2, range: [0.1, 12] }
examples:
  - inputs: { urine_protein: 260, urine_creatinine: 80 }
    result: 3.25
    source: >-
      Worked separately, 260 / 80. Agrees with the output of danielxmed/nobra_calculator (3.25).
    cross_checked: true
