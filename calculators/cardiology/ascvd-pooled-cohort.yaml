format: 1
name: Ten-year ASCVD risk (Pooled Cohort Equations)
variant: The 2013 equations, for ages 40 to 79. Other races take those for white patients.
citation: Goff DC, et al. Circulation 2014;129(25 Suppl 2):S49-S73.
inputs:
  sex:
  age: { range: [40, 79], limits: [40, 79] }
  black: Black race
  total_cholesterol:
  hdl:
  systolic_bp: { range: [100, 190] }
  treated_hypertension: On treatment for hypertension
  smoker:
  diabetes:
steps:
  - { name: a, label: Log of age, formula: ln(age) }
  - { name: c, label: Log of total cholesterol, formula: ln(total_cholesterol) }
  - { name: h, label: Log of HDL cholesterol, formula: ln(hdl) }
  - { name: p, label: Log of systolic pressure, formula: ln(systolic_bp) }
  - name: excess
    label: Sum of terms, less the group's mean
    formula: >-
      sex == 'female' ? (black ? 17.114 * a + 0.94 * c + (4.475 * a - 18.92) * h +
      (treated_hypertension ? 29.291 - 6.432 * a : 27.82 - 6.087 * a) * p + 0.691 * smoker + 0.874 *
      diabetes - 86.61 : 4.884 * a ** 2 - 29.799 * a + (13.54 - 3.114 * a) * c + (3.149 * a -
      13.578) * h + (treated_hypertension ? 2.019 : 1.957) * p + (7.574 - 1.665 * a) * smoker +
      0.661 * diabetes + 29.18) : (black ? 2.469 * a + 0.302 * c - 0.307 * h + (treated_hypertension
      ? 1.916 : 1.809) * p + 0.549 * smoker + 0.645 * diabetes - 19.54 : 12.344 * a + (11.853 -
      2.664 * a) * c + (1.769 * a - 7.99) * h + (treated_hypertension ? 1.797 : 1.764) * p + (7.837
      - 1.795 * a) * smoker + 0.658 * diabetes - 61.18)
  - name: survival
    label: Baseline survival
    formula: "sex == 'female' ? (black ? 0.9533 : 0.9665) : (black ? 0.8954 : 0.9144)"
formula: 100 * (1 - survival ** exp(excess))
output: { label: Ten-year risk, unit: '%', decimals: 1, range: [0.5, 70] }
examples:
  - inputs: { sex: female, age: 55, total_cholesterol: 213, hdl: 50, systolic_bp: 120 }
    result: 2.1
    source: >-
      Worked separately, 100 x (1 - 0.9665^exp(-29.799 x ln(55) + 4.884 x ln(55)^2 + 13.54 x ln(213)
      - 3.114 x ln(55) x ln(213) - 13.578 x ln(50) + 3.149 x ln(55) x ln(50) + 1.957 x ln(120) +
      29.18)). Agrees with a test case of openEHR/gdl-guideline-models (2.1).
    cross_checked: true
  - inputs: { sex: male, age: 62, black: true, total_cholesterol: 190, hdl: 42, systolic_bp: 146, treated_hypertension: true, smoker: true, diabetes: true }
    result: 49.8
    source: >-
      Worked separately, 100 x (1 - 0.8954^exp(2.469 x ln(62) + 0.302 x ln(190) - 0.307 x ln(42) +
      1.916 x ln(146) + 0.549 + 0.645 - 19.54)). Agrees with the output of
      danielxmed/nobra_calculator (49.8).
    cross_checked: true
