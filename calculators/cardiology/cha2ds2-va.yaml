format: 1
name: CHA2DS2-VA score
variant: The eight-point score of the 2024 European guideline, which gives no point for sex.
citation: Van Gelder IC, et al. Eur Heart J 2024;45:3314-3414.
inputs:
  age: { range: [45, 92] }
  heart_failure:
  hypertension:
  diabetes:
  stroke_or_tia:
  thromboembolism: Previous arterial thromboembolism
  vascular_disease: Coronary or peripheral vascular disease
points:
  - { when: heart_failure, points: 1 }
  - { when: hypertension, points: 1 }
  - { of: age, bands: { '>= 75': 2, '>= 65': 1, else: 0 } }
  - { when: diabetes, points: 1 }
  - { label: Stroke or thromboembolism, when: stroke_or_tia or thromboembolism, points: 2 }
  - { when: vascular_disease, points: 1 }
examples:
  - inputs: { age: 65, diabetes: true, stroke_or_tia: true, vascular_disease: true }
    result: 5
    source: >-
      Worked separately, 1 for age + 1 for diabetes + 2 for stroke + 1 for vascular disease.
      medical-calc-mcp's code gives the same.
    cross_checked: true
