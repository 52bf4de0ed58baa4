format: 1
name: TIMI risk score for STEMI
variant: The original 14-point score for death within 30 days.
citation: Morrow DA, et al. Circulation 2000;102:2031-2037.
medcalc_env: { scales: [15, 29] }
inputs:
  age: { range: [35, 90] }
  diabetes:
  hypertension:
  angina: History of angina
  systolic_bp:
  heart_rate:
  killip_class: { label: Killip class, range: [1, 4], integer: true }
  weight:
  anterior_or_lbbb: Anterior ST elevation or left bundle branch block
  time_to_treatment: { label: Time from onset to treatment, unit: h, range: [0.5, 8], limits: [0, 168] }
points:
  - { of: age, bands: { '>= 75': 3, '>= 65': 2, else: 0 } }
  - label: Diabetes, hypertension or angina
    when: diabetes or hypertension or angina
    points: 1
  - { of: systolic_bp, bands: { '< 100': 3, else: 0 } }
  - { of: heart_rate, bands: { '> 100': 2, else: 0 } }
  - { of: killip_class, bands: { '>= 2': 2, else: 0 } }
  - { of: weight, bands: { '< 67': 1, else: 0 } }
  - { when: anterior_or_lbbb, points: 1 }
  - { of: time_to_treatment, bands: { '> 4': 1, else: 0 } }
examples:
  - inputs:
      age: 75
      diabetes: true
      hypertension: true
      systolic_bp: 100
      heart_rate: 101
      killip_class: 2
      weight: 67
      time_to_treatment: 4
    result: 8
    source: >-
      Worked separately, 3 for age + 1 for history + 2 for heart rate + 2 for Killip class.
      medical-calc-mcp's code gives the same.
    cross_checked: true
