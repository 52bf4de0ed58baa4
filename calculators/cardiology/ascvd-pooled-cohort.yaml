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
  - { name: ln_age, label: Log of age, formula: ln(age) }
  - name: age_term
    label: Age term
    formula: >-
      sex == 'female' ? (black ? 17.114 : 4.884 * ln_age - 29.799) * ln_age : (black ? 2.469 :
      12.344) * ln_age
  - name: cholesterol_weight
    label: Coefficient of log total cholesterol
    formula: >-
      sex == 'female' ? (black ? 0.94 : 13.54 - 3.114 * ln_age) : (black ? 0.302 : 11.853 - 2.664 *
      ln_age)
  - name: hdl_weight
    label: Coefficient of log HDL cholesterol
    formula: >-
      sex == 'female' ? (black ? 4.475 * ln_age - 18.92 : 3.149 * ln_age - 13.578) : (black ? -0.307
      : 1.769 * ln_age - 7.99)
  - name: pressure_weight
    label: Coefficient of log systolic pressure
    formula: >-
      treated_hypertension ? (sex == 'female' ? (black ? 29.291 - 6.432 * ln_age : 2.019) : (black ?
      1.916 : 1.797)) : (sex == 'female' ? (black ? 27.82 - 6.087 * ln_age : 1.957) : (black ? 1.809
      : 1.764))
  - name: smoking_weight
    label: Coefficient of smoking
    formula: >-
      sex == 'female' ? (black ? 0.691 : 7.574 - 1.665 * ln_age) : (black ? 0.549 : 7.837 - 1.795 *
      ln_age)
  - name: diabetes_weight
    label: Coefficient of diabetes
    formula: "sex == 'female' ? (black ? 0.874 : 0.661) : (black ? 0.645 : 0.658)"
  - name: sum
    label: Sum of the terms
    formula: >-
      age_term + cholesterol_weight * ln(total_cholesterol) + hdl_weight * ln(hdl) + pressure_weight
      * ln(systolic_bp) + smoking_weight * smoker + diabetes_weight * diabetes
  - name: mean
    label: The group's mean sum
    formula: "sex == 'female' ? (black ? 86.61 : -29.18) : (black ? 19.54 : 61.18)"
  - name: survival
    label: Baseline survival
    formula: "sex == 'female' ? (black ? 0.9533 : 0.9665) : (black ? 0.8954 : 0.9144)"
formula: 100 * (1 - survival ** exp(sum - mean))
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
  - inputs: { sex: female, age: 60, black: true, total_cholesterol: 220, hdl: 55, systolic_bp: 140, treated_hypertension: true, smoker: true, diabetes: true }
    result: 38.2
    source: >-
      Worked separately, 100 x (1 - 0.9533^exp(17.114 x ln(60) + 0.94 x ln(220) - 18.92 x ln(55) +
      4.475 x ln(60) x ln(55) + 29.291 x ln(140) - 6.432 x ln(60) x ln(140) + 0.691 + 0.874 -
      86.61)). Agrees with the output of danielxmed/nobra_calculator (38.2).
    cross_checked: true
  - inputs: { sex: male, age: 48, total_cholesterol: 240, hdl: 38, systolic_bp: 132, smoker: true, diabetes: true }
    result: 22.6
    source: >-
      Worked separately, 100 x (1 - 0.9144^exp(12.344 x ln(48) + 11.853 x ln(240) - 2.664 x ln(48) x
      ln(240) - 7.99 x ln(38) + 1.769 x ln(48) x ln(38) + 1.764 x ln(132) + 7.837 - 1.795 x ln(48) +
      0.658 - 61.18)). Agrees with the output of danielxmed/nobra_calculator (22.6).
    cross_checked: true
