format: 1
name: Göteborg University Cirrhosis Index (GUCI)
variant: For chronic hepatitis C.
citation: Islam S, et al. Scand J Gastroenterol 2005;40:867-872.
medcalc_env: { formulas: [31] }
inputs:
  ast:
  ast_upper_limit:
  inr: { range: [0.9, 1.8] }
  platelets:
formula: 100 * ast / ast_upper_limit * inr / platelets
output: { label: GUCI, decimals: 2 }
examples:
  - inputs: { ast: 80, ast_upper_limit: 40, inr: 1.3, platelets: 140 }
    result: 1.86
    source: Worked separately, 260 / 140.
    cross_checked: false
