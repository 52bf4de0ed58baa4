format: 1
name: Calcium-phosphate product
variant: With total calcium as given, both in mg/dL.
citation: Block GA, et al. Am J Kidney Dis 1998;31:607-617.
medcalc_env: { formulas: [230, 502] }
inputs:
  calcium:
  phosphate:
formula: calcium * phosphate
output: { unit: mg²/dL², decimals: 1 }
examples:
  - inputs: { calcium: 9.4, phosphate: 6.5 }
    result: 61.1
    source: Worked separately, 9.4 x 6.5.
    cross_checked: false
