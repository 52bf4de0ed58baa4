format: 1
name: Revised Geneva score
variant: The weighted 2006 score for pulmonary embolism, not its simplification.
citation: Le Gal G, et al. Ann Intern Med 2006;144:165-171.
inputs:
  age:
  previous_vte:
  surgery_or_fracture: Surgery under general anesthesia or a leg fracture within a month
  active_cancer: Cancer that is active or was cured within a year
  leg_pain: Pain in one leg
  hemoptysis:
  heart_rate:
  tender_swollen_leg: Tender deep veins with edema in one leg
points:
  - { of: age, bands: { '> 65': 1, else: 0 } }
  - { when: previous_vte, points: 3 }
  - { when: surgery_or_fracture, points: 2 }
  - { when: active_cancer, points: 2 }
  - { when: leg_pain, points: 3 }
  - { when: hemoptysis, points: 2 }
  - { of: heart_rate, bands: { '>= 95': 5, '>= 75': 3, else: 0 } }
  - { when: tender_swollen_leg, points: 4 }
interpretation:
  '>= 11': High probability
  '>= 4': Intermediate probability
  else: Low probability
examples:
  - inputs: { age: 65, previous_vte: true, hemoptysis: true, heart_rate: 95 }
    result: 10
    source: >-
      Worked separately, 3 + 2 + 5. nobra_calculator's code gives the same.
    cross_checked: true
