format: 1
name: NIH Stroke Scale
variant: The 15-item scale, 0 to 42. An item that cannot be tested is entered as normal.
citation: Brott T, et al. Stroke 1989;20:864-870; Lyden P, et al. Stroke 1994;25:2220-2226.
medcalc_env: { scales: [8] }
inputs:
  consciousness:
    label: Level of consciousness
    options:
      alert: 0
      drowsy: { label: roused by minor stimulation, value: 1 }
      obtunded: { label: roused only by repeated or painful stimulation, value: 2 }
      unresponsive: { label: reflex responses or none, value: 3 }
  questions:
    label: Month and age
    options:
      both: { label: both answered correctly, value: 0 }
      one: { label: one answered correctly, value: 1 }
      neither: { label: neither answered correctly, value: 2 }
  commands:
    label: Two simple commands
    options:
      both: { label: both performed, value: 0 }
      one: { label: one performed, value: 1 }
      neither: { label: neither performed, value: 2 }
  gaze:
    label: Horizontal gaze
    options:
      normal: 0
      partial_palsy: 1
      forced_deviation: 2
  visual_fields:
    label: Visual fields
    options:
      normal: 0
      partial_hemianopia: 1
      complete_hemianopia: 2
      bilateral_hemianopia: 3
  facial_palsy:
    label: Facial palsy
    options:
      none: 0
      minor: 1
      partial: 2
      complete: 3
  left_arm:
    label: Left arm
    options:
      no_drift: 0
      drift: 1
      some_effort_against_gravity: 2
      no_effort_against_gravity: 3
      no_movement: 4
  right_arm:
    label: Right arm
    options:
      no_drift: 0
      drift: 1
      some_effort_against_gravity: 2
      no_effort_against_gravity: 3
      no_movement: 4
  left_leg:
    label: Left leg
    options:
      no_drift: 0
      drift: 1
      some_effort_against_gravity: 2
      no_effort_against_gravity: 3
      no_movement: 4
  right_leg:
    label: Right leg
    options:
      no_drift: 0
      drift: 1
      some_effort_against_gravity: 2
      no_effort_against_gravity: 3
      no_movement: 4
  ataxia:
    label: Limb ataxia
    options:
      absent: 0
      one_limb: 1
      two_limbs: 2
  sensory_loss:
    label: Sensory loss
    options:
      none: 0
      mild_to_moderate: 1
      severe_or_total: 2
  aphasia:
    label: Aphasia
    options:
      none: 0
      mild_to_moderate: 1
      severe: 2
      mute_or_global: 3
  dysarthria:
    label: Dysarthria
    options:
      none: 0
      mild_to_moderate: 1
      severe: 2
  inattention:
    label: Extinction and inattention
    options:
      none: 0
      one_modality: 1
      profound: { label: 'profound, or in more than one modality', value: 2 }
points:
  - { of: consciousness }
  - { of: questions }
  - { of: commands }
  - { of: gaze }
  - { of: visual_fields }
  - { of: facial_palsy }
  - { of: left_arm }
  - { of: right_arm }
  - { of: left_leg }
  - { of: right_leg }
  - { of: ataxia }
  - { of: sensory_loss }
  - { of: aphasia }
  - { of: dysarthria }
  - { of: inattention }
examples:
  - inputs:
      consciousness: drowsy
      questions: one
      commands: both
      gaze: partial_palsy
      visual_fields: normal
      facial_palsy: partial
      left_arm: no_drift
      right_arm: no_effort_against_gravity
      left_leg: no_drift
      right_leg: drift
      ataxia: absent
      sensory_loss: mild_to_moderate
      aphasia: severe
      dysarthria: mild_to_moderate
      inattention: none
    result: 13
    source: >-
      Worked separately, 1 + 1 + 1 + 2 + 3 + 1 + 1 + 2 + 1. MENTI's code gives the same.
    cross_checked: true
