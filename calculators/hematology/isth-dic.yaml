format: 1
name: ISTH score for overt disseminated intravascular coagulation
variant: The 2001 score. The rise in the fibrin marker is graded by the laboratory's own limits.
citation: Taylor FB, et al. Thromb Haemost 2001;86:1327-1330.
inputs:
  platelets: { range: [15, 220] }
  fibrin_marker:
    label: Rise in D-dimer or fibrin degradation products
    options:
      none: 0
      moderate: 2
      strong: 3
  pt_prolongation: { label: Prolongation of the prothrombin time, unit: s, range: [0, 10], limits: [0, 200], decimals: 1 }
  fibrinogen: { label: Fibrinogen, unit: g/L, range: [0.4, 3.5], limits: [0, 20], decimals: 1 }
points:
  - { of: platelets, bands: { '< 50': 2, '< 100': 1, else: 0 } }
  - { of: fibrin_marker }
  - { of: pt_prolongation, bands: { '>= 6': 2, '>= 3': 1, else: 0 } }
  - { of: fibrinogen, bands: { '< 1': 1, else: 0 } }
interpretation:
  '>= 5': Compatible with overt DIC
  else: Not overt DIC
examples:
  - inputs: { platelets: 50, fibrin_marker: strong, pt_prolongation: 4, fibrinogen: 0.9 }
    result: 6
    source: >-
      Worked separately, 1 + 3 + 1 + 1. nobra_calculator's code gives the same.
    cross_checked: true
