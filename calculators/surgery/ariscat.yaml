format: 1
name: ARISCAT score
variant: >-
  Postoperative pulmonary complications. An operation of exactly 2 hours scores nothing, and one of
  3 hours takes the middle band.
citation: Canet J, et al. Anesthesiology 2010;113:1338-1350.
inputs:
  age:
  spo2: { label: Oxygen saturation on air before surgery, range: [87, 100] }
  respiratory_infection: Respiratory infection in the past month
  hemoglobin:
  incision:
    label: Incision
    options:
      peripheral: 0
      upper_abdominal: 15
      intrathoracic: 24
  duration: { label: Duration of surgery, unit: h, range: [0.5, 5], limits: [0.05, 36] }
  emergency: Emergency operation
points:
  - { of: age, bands: { '> 80': 16, '> 50': 3, else: 0 } }
  - { of: spo2, bands: { '>= 96': 0, '> 90': 8, else: 24 } }
  - { when: respiratory_infection, points: 17 }
  - { of: hemoglobin, bands: { '<= 10': 11, else: 0 } }
  - { of: incision }
  - { of: duration, bands: { '> 3': 23, '> 2': 16, else: 0 } }
  - { when: emergency, points: 8 }
interpretation:
  '>= 45': High risk
  '>= 26': Intermediate risk
  else: Low risk
examples:
  - inputs: { age: 80, spo2: 95, hemoglobin: 10, incision: upper_abdominal, duration: 3 }
    result: 53
    source: >-
      Worked separately, 3 + 8 + 11 + 15 + 16. nobra_calculator's code gives the same.
    cross_checked: true
