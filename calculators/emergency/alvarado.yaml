format: 1
name: Alvarado score
variant: >-
  The original ten points for appendicitis. Fever is above 37.3 °C, and a left shift above 75%
  neutrophils.
citation: Alvarado A. Ann Emerg Med 1986;15:557-564.
medcalc_env: { scales: [46] }
inputs:
  migration: Pain that moved to the right lower quadrant
  anorexia: Anorexia
  nausea: Nausea or vomiting
  tenderness: Tenderness in the right lower quadrant
  rebound: Rebound tenderness
  temperature: { range: [36.2, 39.5] }
  wbc: { range: [5, 20] }
  neutrophil_share: { label: Neutrophils as a share of white cells, unit: '%', range: [50, 92], limits: [0, 100] }
points:
  - { when: migration, points: 1 }
  - { when: anorexia, points: 1 }
  - { when: nausea, points: 1 }
  - { when: tenderness, points: 2 }
  - { when: rebound, points: 1 }
  - { of: temperature, bands: { '> 37.3': 1, else: 0 } }
  - { of: wbc, bands: { '> 10': 2, else: 0 } }
  - { of: neutrophil_share, bands: { '> 75': 1, else: 0 } }
interpretation:
  '>= 9': Very probable
  '>= 7': Probable
  '>= 5': Possible
  else: Unlikely
examples:
  - inputs:
      migration: true
      nausea: true
      tenderness: true
      temperature: 37.8
      wbc: 12
      neutrophil_share: 75
    result: 7
    source: >-
      Worked separately, 1 + 1 + 2 + 1 for fever + 2 for white cells. nobra_calculator's code gives
      the same.
    cross_checked: true
