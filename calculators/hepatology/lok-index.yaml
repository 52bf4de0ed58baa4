format: 1
name: Lok index
variant: The probability of cirrhosis in chronic hepatitis C, from 0 to 1.
citation: Lok AS, et al. Hepatology 2005;42:282-292.
medcalc_env: { formulas: [14, 129] }
inputs:
  ast:
  alt:
  inr: { range: [0.9, 1.5] }
  platelets:
steps:
  - { name: log_odds, label: Log odds, formula: -5.56 - 0.0089 * platelets + 1.26 * ast / alt + 5.27 * inr }
formula: 1 / (1 + exp(-log_odds))
output: { decimals: 3, range: [0.05, 0.98] }
examples:
  - inputs: { ast: 72, alt: 80, inr: 1.1, platelets: 150 }
    result: 0.509
    source: Worked separately, 1 / (1 + exp(5.56 + 1.335 - 1.134 - 5.797)).
    cross_checked: false
