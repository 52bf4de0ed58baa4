format: 1
name: Framingham point score (ATP III)
variant: >-
  The point tables for ten-year hard coronary risk at ages 20 to 79, without diabetes or known
  coronary disease. The result is the points, not the percentage.
citation: >-
  Expert Panel on Detection, Evaluation, and Treatment of High Blood Cholesterol in Adults. JAMA
  2001;285:2486-2497.
inputs:
  sex:
  age: { range: [20, 79], limits: [20, 79] }
  total_cholesterol:
  hdl:
  systolic_bp: { range: [100, 190] }
  bp_treated: Taking medicine for blood pressure
  smoker:
steps:
  - { name: male, label: Male sex, formula: sex == 'male' }
points:
  - of: age
    when: male
    bands: { '< 35': -9, '< 40': -4, '< 45': 0, '< 50': 3, '< 55': 6, '< 60': 8, '< 65': 10, '< 70': 11, '< 75': 12, else: 13 }
  - of: age
    when: not male
    bands: { '< 35': -7, '< 40': -3, '< 45': 0, '< 50': 3, '< 55': 6, '< 60': 8, '< 65': 10, '< 70': 12, '< 75': 14, else: 16 }
  - of: total_cholesterol
    when: male and age < 40
    bands: { '< 160': 0, '< 200': 4, '< 240': 7, '< 280': 9, else: 11 }
  - of: total_cholesterol
    when: male and 40 <= age < 50
    bands: { '< 160': 0, '< 200': 3, '< 240': 5, '< 280': 6, else: 8 }
  - of: total_cholesterol
    when: male and 50 <= age < 60
    bands: { '< 160': 0, '< 200': 2, '< 240': 3, '< 280': 4, else: 5 }
  - of: total_cholesterol
    when: male and 60 <= age < 70
    bands: { '< 160': 0, '< 240': 1, '< 280': 2, else: 3 }
  - { of: total_cholesterol, when: male and age >= 70, bands: { '< 240': 0, else: 1 } }
  - of: total_cholesterol
    when: not male and age < 40
    bands: { '< 160': 0, '< 200': 4, '< 240': 8, '< 280': 11, else: 13 }
  - of: total_cholesterol
    when: not male and 40 <= age < 50
    bands: { '< 160': 0, '< 200': 3, '< 240': 6, '< 280': 8, else: 10 }
  - of: total_cholesterol
    when: not male and 50 <= age < 60
    bands: { '< 160': 0, '< 200': 2, '< 240': 4, '< 280': 5, else: 7 }
  - of: total_cholesterol
    when: not male and 60 <= age < 70
    bands: { '< 160': 0, '< 200': 1, '< 240': 2, '< 280': 3, else: 4 }
  - of: total_cholesterol
    when: not male and age >= 70
    bands: { '< 160': 0, '< 240': 1, else: 2 }
  - label: Smoking
    of: age
    when: smoker and male
    bands: { '< 40': 8, '< 50': 5, '< 60': 3, else: 1 }
  - label: Smoking
    of: age
    when: smoker and not male
    bands: { '< 40': 9, '< 50': 7, '< 60': 4, '< 70': 2, else: 1 }
  - { of: hdl, bands: { '>= 60': -1, '>= 50': 0, '>= 40': 1, else: 2 } }
  - { of: systolic_bp, when: male and not bp_treated, bands: { '< 130': 0, '< 160': 1, else: 2 } }
  - of: systolic_bp
    when: male and bp_treated
    bands: { '< 120': 0, '< 130': 1, '< 160': 2, else: 3 }
  - of: systolic_bp
    when: not male and not bp_treated
    bands: { '< 120': 0, '< 130': 1, '< 140': 2, '< 160': 3, else: 4 }
  - of: systolic_bp
    when: not male and bp_treated
    bands: { '< 120': 0, '< 130': 3, '< 140': 4, '< 160': 5, else: 6 }
examples:
  - inputs: { sex: male, age: 55, total_cholesterol: 240, hdl: 40, systolic_bp: 140, smoker: true }
    result: 17
    source: >-
      Worked separately, 8 for age + 4 for cholesterol + 3 for smoking + 1 for HDL + 1 for pressure.
      medical-calc-mcp's code gives the same.
    cross_checked: true
