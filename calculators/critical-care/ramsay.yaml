format: 1
name: Ramsay sedation scale
variant: The original six levels.
citation: Ramsay MAE, et al. Br Med J 1974;2:656-659.
medcalc_env: { scales: [38] }
inputs:
  state:
    label: Observed state
    options:
      agitated: { label: awake and anxious or restless, value: 1 }
      calm: { label: 'awake, calm and cooperative', value: 2 }
      commands_only: { label: awake but responds only to commands, value: 3 }
      brisk: { label: 'asleep, with a brisk response to a forehead tap or loud noise', value: 4 }
      sluggish: { label: 'asleep, with a sluggish response to a forehead tap or loud noise', value: 5 }
      unresponsive: { label: 'asleep, with no response', value: 6 }
points:
  - { of: state }
examples:
  - inputs: { state: brisk }
    result: 4
    source: >-
      Worked separately, a brisk response from sleep is level 4. MedCalc-Env's point table gives the
      same.
    cross_checked: true
