format: 1
name: Steward recovery score
variant: The original three items, 0 to 6.
citation: Steward DJ. Can Anaesth Soc J 1975;22:111-113.
medcalc_env: { scales: [67] }
inputs:
  consciousness:
    label: Consciousness
    options:
      awake: 2
      responsive: { label: responds to stimuli, value: 1 }
      unresponsive: 0
  airway:
    label: Airway
    options:
      coughs: { label: coughs on command or cries, value: 2 }
      maintained: { label: stays open without help, value: 1 }
      supported: { label: needs support, value: 0 }
  movement:
    label: Limb movement
    options:
      purposeful: 2
      purposeless: 1
      none: 0
points:
  - { of: consciousness }
  - { of: airway }
  - { of: movement }
examples:
  - inputs: { consciousness: responsive, airway: coughs, movement: purposeless }
    result: 4
    source: >-
      Worked separately, 1 + 2 + 1. MedCalc-Env's point table gives the same.
    cross_checked: true
