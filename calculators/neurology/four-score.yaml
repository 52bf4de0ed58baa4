format: 1
name: FOUR score
variant: Full Outline of UnResponsiveness, 0 to 16.
citation: Wijdicks EFM, et al. Ann Neurol 2005;58:585-593.
inputs:
  eye:
    label: Eye response
    options:
      tracks: { label: tracks or blinks on command, value: 4 }
      open: { label: open without tracking, value: 3 }
      to_voice: { label: opens to a loud voice, value: 2 }
      to_pain: { label: opens to pain, value: 1 }
      none: { label: stays closed to pain, value: 0 }
  motor:
    label: Motor response
    options:
      obeys: { label: makes a hand sign on command, value: 4 }
      localizes: { label: localizes pain, value: 3 }
      flexes: { label: flexes to pain, value: 2 }
      extends: { label: extends to pain, value: 1 }
      none: { label: 'none, or myoclonic status', value: 0 }
  brainstem:
    label: Brainstem reflexes
    options:
      present: { label: pupillary and corneal reflexes present, value: 4 }
      one_pupil_fixed: { label: one pupil wide and fixed, value: 3 }
      one_absent: { label: pupillary or corneal reflexes absent, value: 2 }
      both_absent: { label: pupillary and corneal reflexes absent, value: 1 }
      all_absent: { label: 'pupillary, corneal and cough reflexes absent', value: 0 }
  respiration:
    label: Breathing
    options:
      regular: { label: 'regular, not intubated', value: 4 }
      cheyne_stokes: { label: 'Cheyne-Stokes, not intubated', value: 3 }
      irregular: { label: 'irregular, not intubated', value: 2 }
      above_ventilator: { label: faster than the ventilator, value: 1 }
      at_ventilator: { label: "at the ventilator's rate, or apnea", value: 0 }
points:
  - { of: eye }
  - { of: motor }
  - { of: brainstem }
  - { of: respiration }
examples:
  - inputs: { eye: to_pain, motor: flexes, brainstem: present, respiration: above_ventilator }
    result: 8
    source: >-
      Worked separately, 1 + 2 + 4 + 1. medical-calc-mcp's code gives the same.
    cross_checked: true
