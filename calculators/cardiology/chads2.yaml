format: 1
name: CHADS2 score
variant: The original six-point score for stroke in atrial fibrillation.
citation: Gage BF, et al. JAMA 2001;285:2864-2870.
medcalc_env: { scales: [49] }
inputs:
  age: { range: [45, 92] }
  heart_failure:
  hypertension:
  diabetes:
  stroke_or_tia:
points:
  - { when: heart_failure, points: 1 }
  - { when: hypertension, points: 1 }
  - { of: age, bands: { '>= 75': 1, else: 0 } }
  - { when: diabetes, points: 1 }
  - { when: stroke_or_tia, points: 2 }
examples:
  - inputs: { age: 75, hypertension: true, stroke_or_tia: true }
    result: 4
    source: >-
      Worked separately, 1 for age + 1 for hypertension + 2 for stroke. nobra_calculator's code
      gives the same.
    cross_checked: true
