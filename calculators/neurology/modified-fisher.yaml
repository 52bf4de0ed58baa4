format: 1
name: Modified Fisher scale
variant: >-
  Grades 0 to 4 for vasospasm after subarachnoid hemorrhage. Ventricular blood without subarachnoid
  blood is grade 2.
citation: Frontera JA, et al. Neurosurgery 2006;59:21-27.
inputs:
  subarachnoid_blood:
    label: Subarachnoid blood on CT
    options:
      none: 0
      thin: 1
      thick: 3
  intraventricular: Intraventricular hemorrhage
points:
  - { of: subarachnoid_blood }
  - label: Ventricular blood as well
    when: intraventricular and subarachnoid_blood != 'none'
    points: 1
  - label: Ventricular blood alone
    when: intraventricular and subarachnoid_blood == 'none'
    points: 2
examples:
  - inputs: { subarachnoid_blood: thick, intraventricular: true }
    result: 4
    source: >-
      Worked separately, thick blood with ventricular blood is grade 4. medical-calc-mcp's code
      gives the same.
    cross_checked: true
