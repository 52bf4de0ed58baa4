format: 1
name: National Early Warning Score 2
variant: >-
  The Royal College of Physicians' 2017 score. Saturation is on scale 2 only in hypercapnic
  respiratory failure.
citation: Royal College of Physicians. National Early Warning Score (NEWS) 2. London, 2017.
inputs:
  respiratory_rate:
  spo2:
  on_oxygen: Supplemental oxygen
  hypercapnic: Hypercapnic respiratory failure with a target saturation of 88 to 92%
  systolic_bp:
  heart_rate:
  consciousness:
    label: Consciousness
    options:
      alert: 0
      confused: { label: newly confused, value: 3 }
      voice: { label: responds only to voice, value: 3 }
      pain: { label: responds only to pain, value: 3 }
      unresponsive: 3
  temperature:
points:
  - { of: respiratory_rate, bands: { '<= 8': 3, '<= 11': 1, '<= 20': 0, '<= 24': 2, else: 3 } }
  - label: Saturation on scale 1
    of: spo2
    when: not hypercapnic
    bands: { '<= 91': 3, '<= 93': 2, '<= 95': 1, else: 0 }
  - label: Low saturation on scale 2
    of: spo2
    when: hypercapnic
    bands: { '<= 83': 3, '<= 85': 2, '<= 87': 1, else: 0 }
  - label: High saturation on scale 2
    of: spo2
    when: hypercapnic and on_oxygen
    bands: { '>= 97': 3, '>= 95': 2, '>= 93': 1, else: 0 }
  - { when: on_oxygen, points: 2 }
  - { of: systolic_bp, bands: { '<= 90': 3, '<= 100': 2, '<= 110': 1, '< 220': 0, else: 3 } }
  - of: heart_rate
    bands: { '<= 40': 3, '<= 50': 1, '<= 90': 0, '<= 110': 1, '<= 130': 2, else: 3 }
  - { of: consciousness }
  - { of: temperature, bands: { '<= 35': 3, '<= 36': 1, '<= 38': 0, '<= 39': 1, else: 2 } }
interpretation:
  '>= 7': High risk
  '>= 5': Medium risk
  else: Low risk, unless a single item scores 3
examples:
  - inputs:
      respiratory_rate: 21
      spo2: 93
      on_oxygen: true
      systolic_bp: 110
      heart_rate: 91
      consciousness: alert
      temperature: 38
    result: 8
    source: >-
      Worked separately, 2 + 2 + 2 for oxygen + 1 + 1. medical-calc-mcp's code gives the same.
    cross_checked: true
  - inputs:
      respiratory_rate: 20
      spo2: 95
      on_oxygen: true
      hypercapnic: true
      systolic_bp: 220
      heart_rate: 90
      consciousness: confused
      temperature: 36
    result: 11
    source: >-
      Worked separately, 2 for saturation + 2 for oxygen + 3 for pressure + 3 for confusion + 1 for
      temperature. medical-calc-mcp's code gives the same.
    cross_checked: true
