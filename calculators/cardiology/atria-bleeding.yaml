format: 1
name: ATRIA bleeding score
variant: Major bleeding on warfarin for atrial fibrillation.
citation: Fang MC, et al. J Am Coll Cardiol 2011;58:395-401.
inputs:
  sex:
  age: { range: [50, 92] }
  hemoglobin: { range: [9, 17] }
  severe_renal_disease: Dialysis, or an estimated GFR below 30 mL/min
  previous_bleeding: Any previous hemorrhage
  hypertension:
points:
  - { label: Anemia, when: "hemoglobin < (sex == 'male' ? 13 : 12)", points: 3 }
  - { when: severe_renal_disease, points: 3 }
  - { of: age, bands: { '>= 75': 2, else: 0 } }
  - { when: previous_bleeding, points: 1 }
  - { when: hypertension, points: 1 }
interpretation:
  '>= 5': High risk
  '>= 4': Intermediate risk
  else: Low risk
examples:
  - inputs: { sex: male, age: 75, hemoglobin: 12.5, hypertension: true }
    result: 6
    source: >-
      Worked separately, 3 for anemia + 2 for age + 1 for hypertension. nobra_calculator's code
      gives the same.
    cross_checked: true
