format: 1
name: SIRS criteria
variant: The number of the four 1992 consensus criteria that are met.
citation: Bone RC, et al. Chest 1992;101:1644-1655.
medcalc_env: { scales: [80] }
inputs:
  temperature:
  heart_rate: { range: [55, 135] }
  respiratory_rate: { range: [10, 32] }
  paco2: { range: [24, 48], optional: true }
  wbc: { range: [2, 20] }
  band_forms: { label: Immature (band) neutrophils, unit: '%', range: [0, 18], limits: [0, 100], optional: true }
points:
  - { label: Temperature, when: temperature > 38 or temperature < 36, points: 1 }
  - { label: Heart rate, when: heart_rate > 90, points: 1 }
  - { label: Breathing, when: respiratory_rate > 20 or (given(paco2) and paco2 < 32), points: 1 }
  - label: White cells
    when: wbc > 12 or wbc < 4 or (given(band_forms) and band_forms > 10)
    points: 1
interpretation: { '>= 2': SIRS criteria met, else: SIRS criteria not met }
examples:
  - inputs: { temperature: 100.4 °F, heart_rate: 96, respiratory_rate: 18, paco2: 30, wbc: 12 }
    result: 2
    source: Worked separately, heart rate and PaCO2; 100.4 °F is exactly 38 °C.
    cross_checked: false
  - inputs: { temperature: 36.6, heart_rate: 104, respiratory_rate: 29, paco2: 33, wbc: 14.5 }
    result: 3
    source: The reference code of MedCalc-Bench Verified 1.0.3, run on these inputs.
    cross_checked: true
