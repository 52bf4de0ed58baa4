format: 1
name: Simplified Pulmonary Embolism Severity Index
variant: Six items, one point each.
citation: Jiménez D, et al. Arch Intern Med 2010;170:1383-1389.
inputs:
  age:
  cancer: Cancer, past or active
  heart_failure:
  lung_disease: Chronic lung disease
  heart_rate:
  systolic_bp:
  spo2:
points:
  - { of: age, bands: { '> 80': 1, else: 0 } }
  - { when: cancer, points: 1 }
  - { label: Chronic heart or lung disease, when: heart_failure or lung_disease, points: 1 }
  - { of: heart_rate, bands: { '>= 110': 1, else: 0 } }
  - { of: systolic_bp, bands: { '< 100': 1, else: 0 } }
  - { of: spo2, bands: { '< 90': 1, else: 0 } }
interpretation:
  '>= 1': High risk
  else: Low risk
examples:
  - inputs:
      age: 80
      heart_failure: true
      lung_disease: true
      heart_rate: 110
      systolic_bp: 100
      spo2: 89
    result: 3
    source: >-
      Worked separately, 1 each for chronic disease, pulse and saturation. medical-calc-mcp's code
      gives the same.
    cross_checked: true
