format: 1
name: Waist/height ratio
variant: Both in the same unit.
citation: Ashwell M, Gunn P, Gibson S. Obes Rev 2012;13:275-286.
medcalc_env: { formulas: [478] }
inputs:
  waist:
  height:
formula: waist / height
output: { decimals: 2, range: [0.36, 0.8] }
examples:
  - inputs: { waist: 96, height: 172 }
    result: 0.56
    source: Worked separately, 96 / 172.
    cross_checked: false
