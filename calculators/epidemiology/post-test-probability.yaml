format: 1
name: Post-test probability
variant: By way of odds, from the pre-test probability and a likelihood ratio.
citation: Fagan TJ. N Engl J Med 1975;293:257.
medcalc_env: { formulas: [179, 180, 181, 182, 187] }
inputs:
  pre_test_probability: { label: Pre-test probability, unit: '%', range: [2, 80], limits: [0, 99.999], decimals: 0 }
  likelihood_ratio: { label: Likelihood ratio, range: [0.1, 15], limits: [0, 100000], decimals: 1 }
steps:
  - name: pre_test_odds
    label: Pre-test odds
    formula: pre_test_probability / (100 - pre_test_probability)
  - { name: post_test_odds, label: Post-test odds, formula: pre_test_odds * likelihood_ratio }
formula: 100 * post_test_odds / (1 + post_test_odds)
output: { unit: '%', decimals: 1 }
examples:
  - inputs: { pre_test_probability: 20, likelihood_ratio: 6 }
    result: 60
    source: Worked separately, 100 x 1.5 / 2.5.
    cross_checked: false
