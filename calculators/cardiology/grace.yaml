format: 1
name: GRACE score for death in hospital
variant: >-
  The 2003 point nomogram, not the six-month model or GRACE 2.0. A value printed in two bands takes
  the band that it begins.
citation: Granger CB, et al. Arch Intern Med 2003;163:2345-2353.
inputs:
  age: { range: [35, 92] }
  heart_rate:
  systolic_bp:
  creatinine:
  killip_class: { label: Killip class, range: [1, 4], integer: true }
  cardiac_arrest: Cardiac arrest at admission
  st_deviation: ST-segment deviation
  raised_markers: Raised cardiac markers
points:
  - of: age
    bands: { '< 30': 0, '< 40': 8, '< 50': 25, '< 60': 41, '< 70': 58, '< 80': 75, '< 90': 91, else: 100 }
  - of: heart_rate
    bands: { '< 50': 0, '< 70': 3, '< 90': 9, '< 110': 15, '< 150': 24, '< 200': 38, else: 46 }
  - of: systolic_bp
    bands: { '< 80': 58, '< 100': 53, '< 120': 43, '< 140': 34, '< 160': 24, '< 200': 10, else: 0 }
  - of: creatinine
    bands: { '< 0.4': 1, '< 0.8': 4, '< 1.2': 7, '< 1.6': 10, '< 2': 13, '< 4': 21, else: 28 }
  - { of: killip_class, bands: { '>= 4': 59, '>= 3': 39, '>= 2': 20, else: 0 } }
  - { when: cardiac_arrest, points: 39 }
  - { when: st_deviation, points: 28 }
  - { when: raised_markers, points: 14 }
interpretation:
  '> 140': High risk
  '> 108': Intermediate risk
  else: Low risk
examples:
  - inputs:
      age: 70
      heart_rate: 110
      systolic_bp: 100
      creatinine: 1.2
      killip_class: 2
      st_deviation: true
    result: 200
    source: >-
      Worked separately, 75 + 24 + 43 + 10 + 20 + 28. medical-calc-mcp's code gives the same.
    cross_checked: true
