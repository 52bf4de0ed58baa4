format: 1
name: Apgar score
variant: >-
  The five signs, 0 to 10, at any minute after birth. A heart rate of 100 earns both points.
citation: Apgar V. Curr Res Anesth Analg 1953;32:260-267.
medcalc_env: { scales: [1, 24] }
inputs:
  heart_rate: { label: Newborn's heart rate, range: [50, 170], limits: [0, 350] }
  breathing:
    label: Breathing
    options:
      absent: 0
      weak: { label: slow or irregular, value: 1 }
      strong: { label: 'good, with crying', value: 2 }
  tone:
    label: Muscle tone
    options:
      limp: 0
      some_flexion: 1
      active: 2
  reflex:
    label: Response to stimulation
    options:
      none: 0
      grimace: 1
      cry: { label: 'cry, cough or sneeze', value: 2 }
  color:
    label: Color
    options:
      blue_or_pale: 0
      blue_extremities: { label: pink body with blue hands and feet, value: 1 }
      pink: 2
points:
  - { of: heart_rate, bands: { '>= 100': 2, '> 0': 1, else: 0 } }
  - { of: breathing }
  - { of: tone }
  - { of: reflex }
  - { of: color }
interpretation:
  '>= 7': Reassuring
  '>= 4': Moderately abnormal
  else: Low
examples:
  - inputs:
      heart_rate: 100
      breathing: weak
      tone: some_flexion
      reflex: cry
      color: blue_extremities
    result: 7
    source: >-
      Worked separately, 2 + 1 + 1 + 2 + 1. medical-calc-mcp's code gives the same.
    cross_checked: true
