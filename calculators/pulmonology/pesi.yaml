format: 1
name: Pulmonary Embolism Severity Index
variant: The original eleven items.
citation: Aujesky D, et al. Am J Respir Crit Care Med 2005;172:1041-1046.
inputs:
  sex:
  age:
  cancer: Cancer, past or active
  heart_failure:
  lung_disease: Chronic lung disease
  heart_rate:
  systolic_bp:
  respiratory_rate:
  temperature:
  altered_mental_status:
  spo2:
points:
  - { label: Age, of: floor(age) }
  - { label: Male sex, when: sex == 'male', points: 10 }
  - { when: cancer, points: 30 }
  - { when: heart_failure, points: 10 }
  - { when: lung_disease, points: 10 }
  - { of: heart_rate, bands: { '>= 110': 20, else: 0 } }
  - { of: systolic_bp, bands: { '< 100': 30, else: 0 } }
  - { of: respiratory_rate, bands: { '>= 30': 20, else: 0 } }
  - { of: temperature, bands: { '< 36': 20, else: 0 } }
  - { when: altered_mental_status, points: 60 }
  - { of: spo2, bands: { '< 90': 20, else: 0 } }
interpretation:
  '> 125': Class V
  '> 105': Class IV
  '> 85': Class III
  '> 65': Class II
  else: Class I
examples:
  - inputs:
      sex: male
      age: 67
      cancer: true
      heart_rate: 110
      systolic_bp: 100
      respiratory_rate: 30
      temperature: 36
      spo2: 90
    result: 147
    source: >-
      Worked separately, 67 + 10 + 30 + 20 for pulse + 20 for breathing. nobra_calculator's code
      gives the same.
    cross_checked: true
