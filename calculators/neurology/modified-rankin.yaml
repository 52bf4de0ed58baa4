format: 1
name: Modified Rankin scale
variant: Grades 0 to 5, with the customary 6 for death.
citation: van Swieten JC, et al. Stroke 1988;19:604-607.
inputs:
  state:
    label: Functional state
    options:
      no_symptoms: 0
      symptoms_only: { label: has symptoms but keeps up all usual activities, value: 1 }
      independent: { label: has given up some activities but manages without help, value: 2 }
      walks_unaided: { label: needs some help but walks without another person, value: 3 }
      needs_help: { label: needs help to walk and with bodily needs, value: 4 }
      bedridden: { label: bedridden and in need of constant nursing, value: 5 }
      dead: 6
points:
  - { of: state }
examples:
  - inputs: { state: walks_unaided }
    result: 3
    source: Worked separately, needing help while walking unaided is grade 3.
    cross_checked: false
