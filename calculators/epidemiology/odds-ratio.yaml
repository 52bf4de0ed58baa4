format: 1
name: Odds ratio
variant: The cross-product of a two-by-two table, without a continuity correction.
citation: Bland JM, Altman DG. BMJ 2000;320:1468.
medcalc_env: { formulas: [407] }
inputs:
  exposed_cases: { label: 'Exposed, with the outcome', range: [10, 120], limits: [0, 1000000000], integer: true }
  exposed_noncases: { label: 'Exposed, without the outcome', range: [80, 500], limits: [0, 1000000000], integer: true }
  unexposed_cases: { label: 'Unexposed, with the outcome', range: [10, 120], limits: [0, 1000000000], integer: true }
  unexposed_noncases: { label: 'Unexposed, without the outcome', range: [80, 500], limits: [0, 1000000000], integer: true }
formula: exposed_cases * unexposed_noncases / (exposed_noncases * unexposed_cases)
output: { decimals: 2, range: [0.15, 15] }
examples:
  - inputs: { exposed_cases: 30, exposed_noncases: 170, unexposed_cases: 18, unexposed_noncases: 282 }
    result: 2.76
    source: Worked separately, 8460 / 3060.
    cross_checked: false
