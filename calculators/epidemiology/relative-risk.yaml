format: 1
name: Relative risk
variant: From the counts of a two-by-two table.
citation: >-
  Rothman KJ, Greenland S, Lash TL. Modern Epidemiology, 3rd ed. Lippincott Williams & Wilkins,
  2008.
medcalc_env: { formulas: [406] }
inputs:
  exposed_cases: { label: 'Exposed, with the outcome', range: [10, 120], limits: [0, 1000000000], integer: true }
  exposed_noncases: { label: 'Exposed, without the outcome', range: [80, 500], limits: [0, 1000000000], integer: true }
  unexposed_cases: { label: 'Unexposed, with the outcome', range: [10, 120], limits: [0, 1000000000], integer: true }
  unexposed_noncases: { label: 'Unexposed, without the outcome', range: [80, 500], limits: [0, 1000000000], integer: true }
steps:
  - name: exposed_risk
    label: Risk if exposed
    formula: exposed_cases / (exposed_cases + exposed_noncases)
  - name: unexposed_risk
    label: Risk if unexposed
    formula: unexposed_cases / (unexposed_cases + unexposed_noncases)
formula: exposed_risk / unexposed_risk
output: { decimals: 2, range: [0.15, 12] }
examples:
  - inputs: { exposed_cases: 30, exposed_noncases: 170, unexposed_cases: 18, unexposed_noncases: 282 }
    result: 2.5
    source: Worked separately, 0.15 / 0.06.
    cross_checked: false
