format: 1
name: Pneumonia Severity Index (PSI)
variant: The points of step 2, given for every patient, with oxygenation by PaO2.
citation: Fine MJ, et al. N Engl J Med 1997;336:243-250.
inputs:
  sex:
  age:
  respiratory_rate:
  systolic_bp: { range: [75, 170] }
  temperature: { range: [34.5, 40.8] }
  heart_rate:
  ph: { range: [7.2, 7.52] }
  bun: { range: [6, 55] }
  sodium: { range: [122, 146] }
  glucose: { range: [70, 350] }
  hematocrit:
  pao2: { range: [45, 100] }
  nursing_home: Nursing home resident
  neoplastic_disease: Neoplastic disease
  liver_disease: Liver disease
  heart_failure:
  stroke_or_tia:
  renal_disease: Chronic renal disease
  altered_mental_status:
  pleural_effusion: Pleural effusion
points:
  - { label: Age in years, of: floor(age) }
  - { label: Female sex, when: sex == 'female', points: -10 }
  - { label: Respiratory rate 30 or over, when: respiratory_rate >= 30, points: 20 }
  - { label: Systolic pressure below 90, when: systolic_bp < 90, points: 20 }
  - { label: Temperature, when: temperature < 35 or temperature >= 40, points: 15 }
  - { label: Pulse 125 or over, when: heart_rate >= 125, points: 10 }
  - { label: pH below 7.35, when: ph < 7.35, points: 30 }
  - { label: Urea nitrogen 30 or over, when: bun >= 30, points: 20 }
  - { label: Sodium below 130, when: sodium < 130, points: 20 }
  - { label: Glucose 250 or over, when: glucose >= 250, points: 10 }
  - { label: Hematocrit below 30, when: hematocrit < 30, points: 10 }
  - { label: PaO2 below 60, when: pao2 < 60, points: 10 }
  - { when: nursing_home, points: 10 }
  - { when: neoplastic_disease, points: 30 }
  - { when: liver_disease, points: 20 }
  - { when: heart_failure, points: 10 }
  - { when: stroke_or_tia, points: 10 }
  - { when: renal_disease, points: 10 }
  - { when: altered_mental_status, points: 20 }
  - { when: pleural_effusion, points: 10 }
interpretation: { '<= 70': Class I or II, '<= 90': Class III, '<= 130': Class IV, else: Class V }
examples:
  - inputs: { sex: female, age: 78, respiratory_rate: 30, systolic_bp: 110, temperature: 38.6, heart_rate: 104, ph: 7.38, bun: 34, sodium: 133, glucose: 140, hematocrit: 36, pao2: 58, heart_failure: true }
    result: 128
    source: Worked separately, 78 - 10 + 20 + 20 + 10 + 10.
    cross_checked: false
  - inputs: { sex: male, age: 45, respiratory_rate: 29, systolic_bp: 137, temperature: 35.7, heart_rate: 107, ph: 7.41, bun: 51, sodium: 137, glucose: 209, hematocrit: 48, pao2: 67, nursing_home: true, stroke_or_tia: true, renal_disease: true, altered_mental_status: true }
    result: 115
    source: The reference code of MedCalc-Bench Verified 1.0.3, run on these inputs.
    cross_checked: true
