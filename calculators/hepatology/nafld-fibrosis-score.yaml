format: 1
name: NAFLD fibrosis score
variant: As published, with albumin in g/dL.
citation: Angulo P, et al. Hepatology 2007;45:846-854.
inputs:
  age:
  bmi: { range: [24, 44] }
  hyperglycemia: Impaired fasting glucose or diabetes
  ast:
  alt:
  platelets:
  albumin: { range: [3, 5] }
formula: >-
  -1.675 + 0.037 * age + 0.094 * bmi + 1.13 * hyperglycemia + 0.99 * ast / alt - 0.013 * platelets -
  0.66 * albumin
output: { decimals: 2, range: [-5, 5] }
interpretation:
  '> 0.676': Advanced fibrosis is likely
  '>= -1.455': Indeterminate
  else: Advanced fibrosis is unlikely
examples:
  - inputs: { age: 58, bmi: 33, hyperglycemia: true, ast: 60, alt: 50, platelets: 170, albumin: 4 }
    result: 1.04
    source: >-
      Worked separately, -1.675 + 2.146 + 3.102 + 1.13 + 1.188 - 2.21 - 2.64. Agrees with the output
      of danielxmed/nobra_calculator (1.041).
    cross_checked: true
