format: 1
name: Aldrete recovery score
variant: The 1995 revision, in which oxygen saturation replaces skin color.
citation: Aldrete JA. J Clin Anesth 1995;7:89-91.
medcalc_env: { scales: [69] }
inputs:
  activity:
    label: Limbs moved at will or on command
    options:
      four: 2
      two: 1
      none: 0
  respiration:
    label: Breathing
    options:
      free: { label: breathes deeply and coughs, value: 2 }
      limited: { label: short of breath or shallow, value: 1 }
      apneic: 0
  circulation:
    label: Blood pressure against its level before anesthesia
    options:
      stable: { label: within 20%, value: 2 }
      changed: { label: 20 to 49% away, value: 1 }
      unstable: { label: 50% or more away, value: 0 }
  consciousness:
    label: Consciousness
    options:
      awake: 2
      arousable: { label: wakes when called, value: 1 }
      unresponsive: 0
  saturation:
    label: Oxygen saturation
    options:
      on_air: { label: above 92% on air, value: 2 }
      on_oxygen: { label: needs oxygen to stay above 90%, value: 1 }
      low: { label: below 90% even on oxygen, value: 0 }
points:
  - { of: activity }
  - { of: respiration }
  - { of: circulation }
  - { of: consciousness }
  - { of: saturation }
interpretation:
  '>= 9': Ready to leave recovery
  else: Not ready to leave recovery
examples:
  - inputs:
      activity: four
      respiration: free
      circulation: changed
      consciousness: arousable
      saturation: on_oxygen
    result: 7
    source: >-
      Worked separately, 2 + 2 + 1 + 1 + 1. medical-calc-mcp's code gives the same.
    cross_checked: true
