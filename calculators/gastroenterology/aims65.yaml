format: 1
name: AIMS65 score
variant: As first published, with the point for an age above 65. Some calculators give it at 65.
citation: Saltzman JR, et al. Gastrointest Endosc 2011;74:1215-1224.
inputs:
  albumin:
  inr:
  altered_mental_status:
  systolic_bp:
  age:
points:
  - { of: albumin, bands: { '< 3': 1, else: 0 } }
  - { of: inr, bands: { '> 1.5': 1, else: 0 } }
  - { when: altered_mental_status, points: 1 }
  - { of: systolic_bp, bands: { '<= 90': 1, else: 0 } }
  - { of: age, bands: { '> 65': 1, else: 0 } }
examples:
  - inputs: { albumin: 3, inr: 1.6, systolic_bp: 90, age: 72 }
    result: 3
    source: >-
      Worked separately, 1 each for INR, pressure and age. medical-calc-mcp's code gives the same.
    cross_checked: true
