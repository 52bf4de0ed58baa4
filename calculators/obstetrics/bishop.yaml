format: 1
name: Bishop score
variant: The original 13 points, with station in thirds from -3.
citation: Bishop EH. Obstet Gynecol 1964;24:266-268.
medcalc_env: { scales: [42] }
inputs:
  dilation: { label: Cervical dilation, unit: cm, range: [0, 6], limits: [0, 10], only_for: female }
  effacement:
    label: Cervical effacement
    options:
      minimal: { label: 0 to 30%, value: 0 }
      partial: { label: 40 to 50%, value: 1 }
      advanced: { label: 60 to 70%, value: 2 }
      complete: { label: 80% or more, value: 3 }
  station: { label: Fetal station, range: [-3, 2], limits: [-3, 3], integer: true }
  consistency:
    label: Cervical consistency
    options:
      firm: 0
      medium: 1
      soft: 2
  position:
    label: Cervical position
    options:
      posterior: 0
      mid: 1
      anterior: 2
points:
  - { of: dilation, bands: { '>= 5': 3, '>= 3': 2, '>= 1': 1, else: 0 } }
  - { of: effacement }
  - { of: station, bands: { '>= 1': 3, '>= -1': 2, '>= -2': 1, else: 0 } }
  - { of: consistency }
  - { of: position }
interpretation:
  '> 8': Favorable cervix
  '> 6': Intermediate
  else: Unfavorable cervix
examples:
  - inputs: { dilation: 3, effacement: partial, station: 0, consistency: soft, position: mid }
    result: 8
    source: >-
      Worked separately, 2 + 1 + 2 + 2 + 1. medical-calc-mcp's code gives the same.
    cross_checked: true
