format: 1
name: Expected PaCO2 in metabolic acidosis (Winters)
variant: The middle of the expected range, which extends 2 mmHg each way.
citation: Albert MS, Dell RB, Winters RW. Ann Intern Med 1967;66:312-322.
medcalc_env: { formulas: [133, 433] }
inputs:
  bicarbonate: { range: [5, 21] }
formula: 1.5 * bicarbonate + 8
output: { label: Expected PaCO2, unit: mmHg, decimals: 1 }
examples:
  - inputs: { bicarbonate: 13 }
    result: 27.5
    source: >-
      Worked separately, 19.5 + 8. Agrees with the output of danielxmed/nobra_calculator (27.5).
    cross_checked: true
