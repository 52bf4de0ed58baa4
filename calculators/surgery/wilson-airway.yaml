format: 1
name: Wilson risk sum for difficult intubation
variant: The original five items, 0 to 10.
citation: Wilson ME, et al. Br J Anaesth 1988;61:211-216.
medcalc_env: { scales: [68] }
inputs:
  weight:
  neck_movement:
    label: Head and neck movement
    options:
      full: { label: above 90°, value: 0 }
      borderline: { label: about 90°, value: 1 }
      limited: { label: below 90°, value: 2 }
  jaw_movement:
    label: Jaw movement
    options:
      full: { label: 'incisor gap of 5 cm or more, or lower incisors can pass the upper', value: 0 }
      borderline: { label: 'gap under 5 cm, and incisors just meet', value: 1 }
      limited: { label: 'gap under 5 cm, and lower incisors cannot reach the upper', value: 2 }
  receding_mandible:
    label: Receding mandible
    options:
      none: 0
      moderate: 1
      severe: 2
  buck_teeth:
    label: Protruding upper incisors
    options:
      none: 0
      moderate: 1
      severe: 2
points:
  - { of: weight, bands: { '> 110': 2, '>= 90': 1, else: 0 } }
  - { of: neck_movement }
  - { of: jaw_movement }
  - { of: receding_mandible }
  - { of: buck_teeth }
examples:
  - inputs:
      weight: 110
      neck_movement: borderline
      jaw_movement: full
      receding_mandible: severe
      buck_teeth: none
    result: 4
    source: >-
      Worked separately, 1 + 1 + 2. MedCalc-Env's point table gives the same.
    cross_checked: true
