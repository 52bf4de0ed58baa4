format: 1
name: International Prognostic Index for aggressive lymphoma
variant: The original five factors, not the age-adjusted index.
citation: >-
  The International Non-Hodgkin's Lymphoma Prognostic Factors Project. N Engl J Med
  1993;329:987-994.
inputs:
  age:
  stage: { label: Ann Arbor stage, range: [1, 4], integer: true }
  ecog: { label: ECOG performance status, range: [0, 4], integer: true }
  extranodal_sites: { label: Number of extranodal sites, range: [0, 3], limits: [0, 20], integer: true }
  raised_ldh: Serum LDH above normal
points:
  - { of: age, bands: { '> 60': 1, else: 0 } }
  - { of: stage, bands: { '>= 3': 1, else: 0 } }
  - { of: ecog, bands: { '>= 2': 1, else: 0 } }
  - { of: extranodal_sites, bands: { '> 1': 1, else: 0 } }
  - { when: raised_ldh, points: 1 }
interpretation:
  '>= 4': High risk
  '>= 3': High-intermediate risk
  '>= 2': Low-intermediate risk
  else: Low risk
examples:
  - inputs: { age: 60, stage: 3, ecog: 2, extranodal_sites: 1, raised_ldh: true }
    result: 3
    source: >-
      Worked separately, 1 each for stage, performance status and LDH. nobra_calculator's code gives
      the same.
    cross_checked: true
