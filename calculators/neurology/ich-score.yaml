format: 1
name: ICH score
variant: The original six-point score for death within 30 days of intracerebral hemorrhage.
citation: Hemphill JC, et al. Stroke 2001;32:891-897.
inputs:
  age: { range: [40, 92] }
  gcs:
  volume: { label: Volume of the hematoma, unit: mL, range: [2, 80], limits: [0, 400] }
  intraventricular: Intraventricular hemorrhage
  infratentorial: Infratentorial origin
points:
  - { of: gcs, bands: { '<= 4': 2, '<= 12': 1, else: 0 } }
  - { of: age, bands: { '>= 80': 1, else: 0 } }
  - { of: volume, bands: { '>= 30': 1, else: 0 } }
  - { when: intraventricular, points: 1 }
  - { when: infratentorial, points: 1 }
examples:
  - inputs: { age: 80, gcs: 12, volume: 30, intraventricular: true }
    result: 4
    source: >-
      Worked separately, 1 each for coma score, age, volume and ventricular blood.
      medical-calc-mcp's code gives the same.
    cross_checked: true
