format: 1
name: BODE index
variant: The original ten-point index for chronic obstructive pulmonary disease.
citation: Celli BR, et al. N Engl J Med 2004;350:1005-1012.
medcalc_env: { scales: [44] }
inputs:
  bmi: { range: [16, 32] }
  fev1: { label: FEV1 as a share of predicted, unit: '%', range: [20, 80], limits: [5, 160] }
  mmrc: { label: Modified MRC dyspnea grade, range: [0, 4], integer: true }
  walk_distance: { label: Six-minute walk distance, unit: m, range: [80, 480], limits: [0, 1000] }
points:
  - { of: bmi, bands: { '<= 21': 1, else: 0 } }
  - { of: fev1, bands: { '>= 65': 0, '>= 50': 1, '> 35': 2, else: 3 } }
  - { of: mmrc, bands: { '>= 4': 3, '>= 3': 2, '>= 2': 1, else: 0 } }
  - { of: walk_distance, bands: { '>= 350': 0, '>= 250': 1, '>= 150': 2, else: 3 } }
examples:
  - inputs: { bmi: 21, fev1: 50, mmrc: 3, walk_distance: 249 }
    result: 6
    source: >-
      Worked separately, 1 + 1 + 2 + 2. nobra_calculator's code gives the same.
    cross_checked: true
