format: 1
name: Risk of intracranial hemorrhage with thrombolysis for infarction
variant: >-
  The Cooperative Cardiovascular Project's eight items, derived in patients aged 65 or more.
  Anticoagulation is excessive above an INR of 4.
citation: Brass LM, et al. Stroke 2000;31:1802-1811.
medcalc_env: { scales: [12] }
inputs:
  sex:
  age: { range: [65, 92] }
  weight:
  systolic_bp:
  inr: { range: [0.9, 4.6] }
  long_prothrombin_time: Prothrombin time above 24 seconds
  black: Black race
  previous_stroke: Previous stroke
  alteplase: Alteplase rather than another thrombolytic
points:
  - { of: age, bands: { '>= 75': 1, else: 0 } }
  - { label: Female sex, when: sex == 'female', points: 1 }
  - { label: Low weight, when: "weight <= (sex == 'female' ? 65 : 80)", points: 1 }
  - { of: systolic_bp, bands: { '>= 160': 1, else: 0 } }
  - { label: Excessive anticoagulation, when: inr > 4 or long_prothrombin_time, points: 1 }
  - { when: black, points: 1 }
  - { when: previous_stroke, points: 1 }
  - { when: alteplase, points: 1 }
examples:
  - inputs: { sex: male, age: 75, weight: 80, systolic_bp: 160, inr: 1.1, alteplase: true }
    result: 4
    source: >-
      Worked separately, 1 each for age, weight, pressure and alteplase. MedCalc-Env's point table
      gives the same.
    cross_checked: true
