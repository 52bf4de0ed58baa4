format: 1
name: CHA2DS2-VASc score
variant: The original nine-point score, with a point for female sex.
citation: Lip GYH, et al. Chest 2010;137:263-272.
medcalc_env: { scales: [19, 27] }
inputs:
  sex:
  age: { range: [45, 92] }
  heart_failure:
  hypertension:
  diabetes:
  stroke_or_tia:
  thromboembolism: Previous thromboembolism
  vascular_disease: Vascular disease (myocardial infarction, peripheral artery disease or aortic plaque)
points:
  - { when: heart_failure, points: 1 }
  - { when: hypertension, points: 1 }
  - { of: age, bands: { '>= 75': 2, '>= 65': 1, else: 0 } }
  - { when: diabetes, points: 1 }
  - { label: Stroke or thromboembolism, when: stroke_or_tia or thromboembolism, points: 2 }
  - { when: vascular_disease, points: 1 }
  - { label: Female sex, when: sex == 'female', points: 1 }
examples:
  - inputs: { sex: female, age: 75, hypertension: true, stroke_or_tia: true }
    result: 6
    source: Worked separately, 1 for hypertension + 2 for age + 2 for stroke + 1 for sex.
    cross_checked: false
  - inputs: { sex: female, age: 52, hypertension: true, diabetes: true, thromboembolism: true }
    result: 5
    source: The reference code of MedCalc-Bench Verified 1.0.3, run on these inputs.
    cross_checked: true
