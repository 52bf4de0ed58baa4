format: 1
name: NAFLD activity score
variant: >-
  The NASH Clinical Research Network's sum of three biopsy features. Fibrosis is staged apart.
citation: Kleiner DE, et al. Hepatology 2005;41:1313-1321.
medcalc_env: { scales: [33] }
inputs:
  steatosis: { label: Hepatocytes with steatosis, unit: '%', range: [0, 90], limits: [0, 100] }
  inflammatory_foci: { label: Foci of lobular inflammation per 200× field, range: [0, 6], limits: [0, 50] }
  ballooning:
    label: Ballooned hepatocytes
    options:
      none: 0
      few: 1
      many: 2
points:
  - { of: steatosis, bands: { '> 66': 3, '> 33': 2, '>= 5': 1, else: 0 } }
  - { of: inflammatory_foci, bands: { '> 4': 3, '>= 2': 2, '> 0': 1, else: 0 } }
  - { of: ballooning }
examples:
  - inputs: { steatosis: 33, inflammatory_foci: 4, ballooning: few }
    result: 4
    source: >-
      Worked separately, 1 + 2 + 1. nobra_calculator's code gives the same.
    cross_checked: true
