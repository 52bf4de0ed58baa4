format: 1
name: Framingham risk of hard coronary heart disease
variant: The continuous ATP III model of myocardial infarction or coronary death within 10 years, derived for ages 30 to 79.
citation: Expert Panel (Adult Treatment Panel III). JAMA 2001;285:2486-2497.
inputs:
  sex:
  age: { range: [30, 79], limits: [1, 125] }
  total_cholesterol:
  hdl:
  systolic_bp: { range: [100, 190] }
  bp_treated: On treatment for high blood pressure
  smoker:
steps:
  - name: risk_sum
    label: Sum of the weighted risk factors
    formula: >-
      sex == 'male'
      ? 52.00961 * ln(age) + 20.014077 * ln(total_cholesterol) - 0.905964 * ln(hdl)
      + 1.305784 * ln(systolic_bp) + 0.241549 * bp_treated + 12.096316 * smoker
      - 4.605038 * ln(age) * ln(total_cholesterol) - 2.84367 * ln(min(age, 70)) * smoker
      - 2.93323 * ln(age) ** 2 - 172.300168
      : 31.764001 * ln(age) + 22.465206 * ln(total_cholesterol) - 1.187731 * ln(hdl)
      + 2.552905 * ln(systolic_bp) + 0.420251 * bp_treated + 13.07543 * smoker
      - 5.060998 * ln(age) * ln(total_cholesterol) - 2.996945 * ln(min(age, 78)) * smoker
      - 146.5933061
  - { name: baseline_survival, formula: "sex == 'male' ? 0.9402 : 0.98767" }
formula: 100 * (1 - baseline_survival ** exp(risk_sum))
output: { label: 10-year risk, unit: '%' }
examples:
  - inputs: { sex: female, age: 55, total_cholesterol: 240, hdl: 42, systolic_bp: 145, bp_treated: true, smoker: true }
    result: 12.994
    source: Worked separately, 100 x (1 - 0.98767^exp(2.41760)).
    cross_checked: false
  - inputs: { sex: male, age: 57, total_cholesterol: 280, hdl: 68, systolic_bp: 161, smoker: true }
    result: 20.36
    source: The reference code of MedCalc-Bench Verified 1.0.3, run on these inputs.
    cross_checked: true
