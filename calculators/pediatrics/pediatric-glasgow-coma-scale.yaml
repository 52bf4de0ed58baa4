format: 1
name: Pediatric Glasgow Coma Scale
variant: James's adaptation for children who do not yet speak, 3 to 15.
citation: James HE. Pediatr Ann 1986;15:16-22.
inputs:
  eye:
    label: Infant's eye opening
    options:
      spontaneous: 4
      to_speech: 3
      to_pain: 2
      none: 1
  verbal:
    label: Infant's vocal response
    options:
      coos: { label: coos or babbles, value: 5 }
      irritable_cry: 4
      cries_to_pain: 3
      moans_to_pain: 2
      none: 1
  motor:
    label: Infant's motor response
    options:
      spontaneous: { label: normal spontaneous movement, value: 6 }
      withdraws_to_touch: 5
      withdraws_to_pain: 4
      abnormal_flexion: 3
      abnormal_extension: 2
      none: 1
points:
  - { of: eye }
  - { of: verbal }
  - { of: motor }
examples:
  - inputs: { eye: to_speech, verbal: cries_to_pain, motor: withdraws_to_touch }
    result: 11
    source: >-
      Worked separately, 3 + 3 + 5. medical-calc-mcp's code gives the same.
    cross_checked: true
