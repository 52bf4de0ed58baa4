format: 1
name: Expected bicarbonate in a respiratory disorder
variant: >-
  From 24 mEq/L. For each 10 mmHg of PCO2 above 40 it rises by 1 (acute) or 3.5 (chronic); for each
  10 below, it falls by 2 or 4.
citation: Adrogué HJ, Madias NE. J Am Soc Nephrol 2010;21:920-923.
medcalc_env: { formulas: [490, 491] }
inputs:
  paco2:
  course: { label: Course of the disorder, options: [acute, chronic] }
steps:
  - name: slope
    label: Change for each mmHg
    formula: "paco2 >= 40 ? (course == 'acute' ? 0.1 : 0.35) : (course == 'acute' ? 0.2 : 0.4)"
formula: 24 + slope * (paco2 - 40)
output: { label: Expected bicarbonate, unit: mEq/L, decimals: 1, analyte: bicarbonate }
examples:
  - inputs: { paco2: 62, course: chronic }
    result: 31.7
    source: Worked separately, 24 + 3.5 x 2.2.
    cross_checked: false
  - inputs: { paco2: 25, course: acute }
    result: 21
    source: Worked separately, 24 - 2 x 1.5.
    cross_checked: false
