format: 1
name: BISAP score
variant: >-
  Death in acute pancreatitis, from the first 24 hours. SIRS is two or more of its four criteria.
citation: Wu BU, et al. Gut 2008;57:1698-1703.
inputs:
  bun:
  altered_mental_status:
  age:
  sirs_criteria: { label: Number of SIRS criteria met, range: [0, 4], integer: true }
  pleural_effusion: Pleural effusion
points:
  - { of: bun, bands: { '> 25': 1, else: 0 } }
  - { when: altered_mental_status, points: 1 }
  - { of: sirs_criteria, bands: { '>= 2': 1, else: 0 } }
  - { of: age, bands: { '> 60': 1, else: 0 } }
  - { when: pleural_effusion, points: 1 }
examples:
  - inputs: { bun: 26, age: 60, sirs_criteria: 2, pleural_effusion: true }
    result: 3
    source: >-
      Worked separately, 1 each for urea nitrogen, SIRS and effusion. nobra_calculator's code gives
      the same.
    cross_checked: true
