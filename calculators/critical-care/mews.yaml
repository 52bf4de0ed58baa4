format: 1
name: Modified Early Warning Score
variant: >-
  Subbe's five items. A pressure of 70 and a pulse of 40, which the table omits, take the worse
  band.
citation: Subbe CP, et al. QJM 2001;94:521-526.
inputs:
  systolic_bp:
  heart_rate:
  respiratory_rate:
  temperature:
  consciousness:
    label: Consciousness
    options:
      alert: 0
      voice: { label: responds only to voice, value: 1 }
      pain: { label: responds only to pain, value: 2 }
      unresponsive: 3
points:
  - { of: systolic_bp, bands: { '<= 70': 3, '<= 80': 2, '<= 100': 1, '< 200': 0, else: 2 } }
  - of: heart_rate
    bands: { '<= 40': 2, '<= 50': 1, '<= 100': 0, '<= 110': 1, '< 130': 2, else: 3 }
  - { of: respiratory_rate, bands: { '< 9': 2, '< 15': 0, '<= 20': 1, '< 30': 2, else: 3 } }
  - { of: temperature, bands: { '< 35': 2, '< 38.5': 0, else: 2 } }
  - { of: consciousness }
interpretation:
  '>= 5': Raised risk of death or intensive care
  else: Lower risk
examples:
  - inputs:
      systolic_bp: 100
      heart_rate: 111
      respiratory_rate: 15
      temperature: 38.5
      consciousness: voice
    result: 7
    source: >-
      Worked separately, 1 + 2 + 1 + 2 + 1. nobra_calculator's code gives the same.
    cross_checked: true
