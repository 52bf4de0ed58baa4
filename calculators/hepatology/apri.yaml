format: 1
name: AST to platelet ratio index (APRI)
variant: With the laboratory's own upper limit for AST.
citation: Wai CT, et al. Hepatology 2003;38:518-526.
medcalc_env: { formulas: [30] }
inputs:
  ast:
  ast_upper_limit:
  platelets:
formula: 100 * ast / ast_upper_limit / platelets
output: { label: APRI, decimals: 2 }
examples:
  - inputs: { ast: 92, ast_upper_limit: 40, platelets: 125 }
    result: 1.84
    source: >-
      Worked separately, 230 / 125. Agrees with the output of danielxmed/nobra_calculator (1.84).
    cross_checked: true
