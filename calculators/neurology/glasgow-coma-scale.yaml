format: 1
name: Glasgow Coma Scale
variant: The 15-point scale. A component that cannot be tested has no score, so there is then no total.
citation: Teasdale G, Jennett B. Lancet 1974;2:81-84; Acta Neurochir 1976;34:45-55.
medcalc_env: { scales: [5, 25, 36] }
inputs:
  eye:
    label: Best eye response
    options:
      spontaneous: { label: opens spontaneously, value: 4 }
      to_speech: { label: opens to speech, value: 3 }
      to_pain: { label: opens to pain, value: 2 }
      none: 1
  verbal:
    label: Best verbal response
    options:
      oriented: 5
      confused: 4
      inappropriate_words: 3
      incomprehensible_sounds: 2
      none: 1
  motor:
    label: Best motor response
    options:
      obeys_commands: 6
      localizes_pain: 5
      withdrawal: { label: withdrawal from pain, value: 4 }
      flexion: { label: abnormal flexion to pain, value: 3 }
      extension: { label: extension to pain, value: 2 }
      none: 1
points:
  - { of: eye }
  - { of: verbal }
  - { of: motor }
interpretation: { '<= 8': Severe, '<= 12': Moderate, else: Mild }
examples:
  - inputs: { eye: to_speech, verbal: confused, motor: localizes_pain }
    result: 12
    source: Worked separately, 3 + 4 + 5.
    cross_checked: false
  - inputs: { eye: to_pain, verbal: oriented, motor: withdrawal }
    result: 11
    source: The reference code of MedCalc-Bench Verified 1.0.3, run on these inputs.
    cross_checked: true
