format: 1
name: CRUSADE bleeding score
variant: Major bleeding in hospital after NSTEMI. The clearance is Cockcroft-Gault's.
citation: Subherwal S, et al. Circulation 2009;119:1873-1882.
medcalc_env: { scales: [59] }
inputs:
  sex:
  hematocrit:
  creatinine_clearance: { label: Creatinine clearance, unit: mL/min, range: [10, 140], limits: [0, 400], decimals: 0 }
  heart_rate:
  systolic_bp:
  heart_failure_signs: Signs of heart failure at presentation
  vascular_disease: Previous peripheral artery disease or stroke
  diabetes:
points:
  - { of: hematocrit, bands: { '< 31': 9, '< 34': 7, '< 37': 3, '< 40': 2, else: 0 } }
  - of: creatinine_clearance
    bands: { '<= 15': 39, '<= 30': 35, '<= 60': 28, '<= 90': 17, '<= 120': 7, else: 0 }
  - of: heart_rate
    bands: { '<= 70': 0, '<= 80': 1, '<= 90': 3, '<= 100': 6, '<= 110': 8, '<= 120': 10, else: 11 }
  - of: systolic_bp
    bands: { '<= 90': 10, '<= 100': 8, '<= 120': 5, '<= 180': 1, '<= 200': 3, else: 5 }
  - { label: Female sex, when: sex == 'female', points: 8 }
  - { when: heart_failure_signs, points: 7 }
  - { when: vascular_disease, points: 6 }
  - { when: diabetes, points: 6 }
interpretation:
  '> 50': Very high risk
  '> 40': High risk
  '> 30': Moderate risk
  '> 20': Low risk
  else: Very low risk
examples:
  - inputs:
      sex: female
      hematocrit: 34
      creatinine_clearance: 60
      heart_rate: 90
      systolic_bp: 120
      diabetes: true
    result: 53
    source: >-
      Worked separately, 3 + 28 + 3 + 5 + 8 for sex + 6 for diabetes. MedCalc-Env's point table
      gives the same.
    cross_checked: true
