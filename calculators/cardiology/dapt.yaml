format: 1
name: DAPT score
variant: Benefit against harm of dual antiplatelet therapy beyond a year after stenting.
citation: Yeh RW, et al. JAMA 2016;315:1735-1749.
inputs:
  age: { range: [40, 88] }
  recent_smoker: Smoked within the past year
  diabetes:
  infarction_at_presentation: Myocardial infarction at presentation
  previous_pci_or_infarction: Previous coronary intervention or infarction
  paclitaxel_stent: Paclitaxel-eluting stent
  narrow_stent: Stent diameter below 3 mm
  heart_failure_or_low_ef: Heart failure or ejection fraction below 30%
  vein_graft_stent: Stent in a vein graft
points:
  - { of: age, bands: { '>= 75': -2, '>= 65': -1, else: 0 } }
  - { when: recent_smoker, points: 1 }
  - { when: diabetes, points: 1 }
  - { when: infarction_at_presentation, points: 1 }
  - { when: previous_pci_or_infarction, points: 1 }
  - { when: paclitaxel_stent, points: 1 }
  - { when: narrow_stent, points: 1 }
  - { when: heart_failure_or_low_ef, points: 2 }
  - { when: vein_graft_stent, points: 2 }
interpretation:
  '>= 2': Favors prolonged therapy
  else: Does not favor prolonged therapy
examples:
  - inputs: { age: 65, diabetes: true, narrow_stent: true, vein_graft_stent: true }
    result: 3
    source: >-
      Worked separately, -1 for age + 1 + 1 + 2. nobra_calculator's code gives the same.
    cross_checked: true
