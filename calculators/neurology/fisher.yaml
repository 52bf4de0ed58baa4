format: 1
name: Fisher grade
variant: >-
  The original groups 1 to 4 after subarachnoid hemorrhage. A thick clot is group 3 even with
  ventricular blood.
citation: Fisher CM, et al. Neurosurgery 1980;6:1-9.
inputs:
  subarachnoid_blood:
    label: Subarachnoid blood on CT
    options:
      none: 1
      thin: { label: 'diffuse, in layers under 1 mm', value: 2 }
      thick: { label: 'a localized clot, or a layer of 1 mm or more', value: 3 }
  clot_elsewhere: Intracerebral or intraventricular clot
points:
  - label: Group
    of: "clot_elsewhere and subarachnoid_blood != 'thick' ? 4 : subarachnoid_blood"
examples:
  - inputs: { subarachnoid_blood: thin, clot_elsewhere: true }
    result: 4
    source: Worked separately, a ventricular clot with only diffuse blood is group 4.
    cross_checked: false
