format: 1
name: Sgarbossa criteria
variant: >-
  The original weighted criteria for infarction with left bundle branch block, not Smith's ratio.
citation: Sgarbossa EB, et al. N Engl J Med 1996;334:481-487.
medcalc_env: { scales: [11] }
inputs:
  concordant_elevation: { label: Greatest ST elevation concordant with the QRS, unit: mm, range: [0, 2.5], limits: [0, 30] }
  anterior_depression: { label: Greatest ST depression in V1 to V3, unit: mm, range: [0, 2.5], limits: [0, 30] }
  discordant_elevation: { label: Greatest ST elevation discordant with the QRS, unit: mm, range: [0, 8.5], limits: [0, 30] }
points:
  - { of: concordant_elevation, bands: { '>= 1': 5, else: 0 } }
  - { of: anterior_depression, bands: { '>= 1': 3, else: 0 } }
  - { of: discordant_elevation, bands: { '>= 5': 2, else: 0 } }
interpretation:
  '>= 3': Specific for infarction
  else: Infarction is neither shown nor excluded
examples:
  - inputs: { concordant_elevation: 1, anterior_depression: 0.5, discordant_elevation: 5 }
    result: 7
    source: >-
      Worked separately, 5 + 0 + 2. MedCalc-Env's point table gives the same.
    cross_checked: true
