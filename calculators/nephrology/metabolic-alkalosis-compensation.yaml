format: 1
name: Expected PaCO2 in metabolic alkalosis
variant: From 40 mmHg, a rise of 0.7 for each mEq/L of bicarbonate above 24.
citation: Adrogué HJ, Madias NE. J Am Soc Nephrol 2010;21:920-923.
medcalc_env: { formulas: [489] }
inputs:
  bicarbonate: { range: [28, 48], limits: [24, 80] }
formula: 40 + 0.7 * (bicarbonate - 24)
output: { label: Expected PaCO2, unit: mmHg, decimals: 1 }
examples:
  - inputs: { bicarbonate: 37 }
    result: 49.1
    source: Worked separately, 40 + 0.7 x 13.
    cross_checked: false
