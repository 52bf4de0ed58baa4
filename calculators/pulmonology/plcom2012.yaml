format: 1
name: Six-year lung cancer risk (PLCOm2012)
variant: For people who have smoked. The model was fitted to ages 55 to 74.
citation: Tammemägi MC, et al. N Engl J Med 2013;368:728-736.
medcalc_env: { formulas: [8, 76] }
inputs:
  age: { range: [55, 74], limits: [40, 100] }
  race:
    label: Race or ethnic group
    options:
      white: 0
      black: 0.3944778
      hispanic: -0.7434744
      asian: -0.466585
      american_indian_or_alaska_native: 0
      native_hawaiian_or_pacific_islander: 1.027152
  education:
    label: Education
    options:
      less_than_high_school: 1
      high_school: 2
      training_after_high_school: 3
      some_college: 4
      college_graduate: 5
      postgraduate: 6
  bmi:
  copd: Chronic obstructive pulmonary disease
  previous_cancer: Personal history of cancer
  family_lung_cancer: Family history of lung cancer
  smoker:
  cigarettes_per_day: { label: Average cigarettes a day while smoking, range: [5, 50], limits: [1, 150], decimals: 0 }
  years_smoked: { label: Duration of smoking, unit: years, range: [15, 45], limits: [1, 90], decimals: 0 }
  years_since_quitting: { label: Time since quitting, unit: years, range: [0, 15], limits: [0, 80], decimals: 0 }
constraints:
  - { rule: years_since_quitting == 0 or not smoker, message: must be 0 for a current smoker }
  - { rule: years_smoked + years_since_quitting < age, message: 'with the time since quitting, must be below the age' }
steps:
  - name: log_odds
    label: Log odds
    formula: >-
      -4.532506 + 0.0778868 * (age - 62) + race - 0.0812744 * (education - 4) - 0.0274194 * (bmi -
      27) + 0.3553063 * copd + 0.4589971 * previous_cancer + 0.587185 * family_lung_cancer +
      0.2597431 * smoker - 1.822606 * (10 / cigarettes_per_day - 0.4021541613) + 0.0317321 *
      (years_smoked - 27) - 0.0308572 * (years_since_quitting - 10)
formula: 100 / (1 + exp(-log_odds))
output: { label: Six-year risk, unit: '%', decimals: 2, range: [0.1, 40] }
examples:
  - inputs: { age: 62, race: white, education: some_college, bmi: 27, cigarettes_per_day: 80, years_smoked: 27, years_since_quitting: 10 }
    result: 1.75
    source: >-
      Worked separately, 100 / (1 + exp(4.532506 + 1.822606 x (0.125 - 0.4021541613))). Agrees with
      the example in resplab/PLCOm2012 (1.7509).
    cross_checked: true
  - inputs: { age: 70, race: black, education: high_school, bmi: 24, copd: true, previous_cancer: true, family_lung_cancer: true, smoker: true, cigarettes_per_day: 20, years_smoked: 45, years_since_quitting: 0 }
    result: 28.75
    source: >-
      Worked separately, 100 / (1 + exp(4.532506 - 0.62309 - 0.39448 - 0.16255 - 0.08226 - 0.35531 -
      0.459 - 0.58719 - 0.25974 + 0.17833 - 0.57118 - 0.30857)).
    cross_checked: false
