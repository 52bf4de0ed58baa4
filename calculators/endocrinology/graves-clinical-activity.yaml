format: 1
name: Clinical activity score for Graves orbitopathy
variant: The seven items of a first visit, without the three that need a follow-up.
citation: Mourits MP, et al. Clin Endocrinol 1997;47:9-14.
medcalc_env: { scales: [34] }
inputs:
  pain_at_rest: Spontaneous pain behind the eye
  pain_on_gaze: Pain on eye movement
  red_eyelids: Red eyelids
  red_conjunctiva: Red conjunctiva
  swollen_eyelids: Swollen eyelids
  chemosis: Chemosis
  swollen_caruncle: Swollen caruncle or plica
points:
  - { when: pain_at_rest, points: 1 }
  - { when: pain_on_gaze, points: 1 }
  - { when: red_eyelids, points: 1 }
  - { when: red_conjunctiva, points: 1 }
  - { when: swollen_eyelids, points: 1 }
  - { when: chemosis, points: 1 }
  - { when: swollen_caruncle, points: 1 }
interpretation:
  '>= 3': Active
  else: Inactive
examples:
  - inputs: { pain_on_gaze: true, swollen_eyelids: true, chemosis: true }
    result: 3
    source: >-
      Worked separately, 1 for each of three signs. medical-calc-mcp's code gives the same.
    cross_checked: true
