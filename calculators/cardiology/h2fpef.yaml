format: 1
name: H2FPEF score
variant: >-
  The nine-point score for heart failure with preserved ejection fraction, not the continuous model.
citation: Reddy YNV, et al. Circulation 2018;138:861-870.
inputs:
  age: { range: [40, 90] }
  bmi:
  antihypertensives: { label: Number of antihypertensive medicines, range: [0, 4], limits: [0, 12], integer: true }
  atrial_fibrillation: Paroxysmal or persistent atrial fibrillation
  pulmonary_systolic_pressure: { label: Pulmonary artery systolic pressure on echocardiography, unit: mmHg, range: [20, 60], limits: [5, 180] }
  e_over_e_prime: { label: Doppler E/e' ratio, range: [5, 20], limits: [1, 70], decimals: 1 }
points:
  - { of: bmi, bands: { '> 30': 2, else: 0 } }
  - { of: antihypertensives, bands: { '>= 2': 1, else: 0 } }
  - { when: atrial_fibrillation, points: 3 }
  - { of: pulmonary_systolic_pressure, bands: { '> 35': 1, else: 0 } }
  - { of: age, bands: { '> 60': 1, else: 0 } }
  - { of: e_over_e_prime, bands: { '> 9': 1, else: 0 } }
interpretation:
  '>= 6': High probability
  '>= 2': Intermediate probability
  else: Low probability
examples:
  - inputs:
      age: 60
      bmi: 30.5
      antihypertensives: 2
      atrial_fibrillation: true
      pulmonary_systolic_pressure: 35
      e_over_e_prime: 9
    result: 6
    source: Worked separately, 2 for weight + 1 for medicines + 3 for fibrillation.
    cross_checked: false
