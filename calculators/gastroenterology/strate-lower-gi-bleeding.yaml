format: 1
name: Strate score for severe lower intestinal bleeding
variant: Seven risk factors, one point each.
citation: Strate LL, et al. Arch Intern Med 2003;163:838-843.
medcalc_env: { scales: [10] }
inputs:
  heart_rate:
  systolic_bp:
  syncope: Syncope
  abdominal_tenderness: Abdominal tenderness
  early_bleeding: Rectal bleeding in the first 4 hours of assessment
  aspirin: Aspirin use
  comorbidities: { label: Number of comorbid illnesses, range: [0, 5], limits: [0, 30], integer: true }
points:
  - { of: heart_rate, bands: { '>= 100': 1, else: 0 } }
  - { of: systolic_bp, bands: { '<= 115': 1, else: 0 } }
  - { when: syncope, points: 1 }
  - { label: Abdomen not tender, when: not abdominal_tenderness, points: 1 }
  - { when: early_bleeding, points: 1 }
  - { when: aspirin, points: 1 }
  - { of: comorbidities, bands: { '> 2': 1, else: 0 } }
interpretation:
  '> 3': High risk
  '>= 1': Moderate risk
  else: Low risk
examples:
  - inputs: { heart_rate: 100, systolic_bp: 115, aspirin: true, comorbidities: 2 }
    result: 4
    source: Worked separately, 1 each for pulse, pressure, no tenderness and aspirin.
    cross_checked: false
