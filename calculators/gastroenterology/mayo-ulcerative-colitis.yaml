format: 1
name: Mayo score for ulcerative colitis
variant: The full 12-point score, with endoscopy.
citation: Schroeder KW, et al. N Engl J Med 1987;317:1625-1629.
medcalc_env: { scales: [48] }
inputs:
  extra_stools: { label: Daily stools above the patient's normal, range: [0, 7], limits: [0, 50], integer: true }
  bleeding:
    label: Rectal bleeding
    options:
      none: 0
      streaks: { label: streaks in fewer than half of stools, value: 1 }
      obvious: { label: obvious blood in most stools, value: 2 }
      blood_alone: { label: passes blood alone, value: 3 }
  endoscopy:
    label: Endoscopy
    options:
      normal: { label: normal or inactive, value: 0 }
      mild: { label: 'erythema, faded vessels and mild friability', value: 1 }
      moderate: { label: 'marked erythema, no visible vessels, erosions', value: 2 }
      severe: { label: ulcers and spontaneous bleeding, value: 3 }
  global_assessment:
    label: Physician's overall assessment
    options:
      normal: 0
      mild: 1
      moderate: 2
      severe: 3
points:
  - { of: extra_stools, bands: { '>= 5': 3, '>= 3': 2, '>= 1': 1, else: 0 } }
  - { of: bleeding }
  - { of: endoscopy }
  - { of: global_assessment }
examples:
  - inputs: { extra_stools: 4, bleeding: streaks, endoscopy: moderate, global_assessment: moderate }
    result: 7
    source: >-
      Worked separately, 2 + 1 + 2 + 2. nobra_calculator's code gives the same.
    cross_checked: true
