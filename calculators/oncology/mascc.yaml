format: 1
name: MASCC risk index for febrile neutropenia
variant: The original 26-point index. A higher score means a lower risk.
citation: Klastersky J, et al. J Clin Oncol 2000;18:3038-3051.
inputs:
  burden:
    label: Symptoms of the febrile episode
    options:
      none_or_mild: 5
      moderate: 3
      severe: 0
  age:
  hypotension: Hypotension
  copd: Chronic obstructive pulmonary disease
  fungal_history: Blood cancer with a previous fungal infection
  dehydration: Dehydration that needs intravenous fluid
  outpatient: Outpatient when the fever began
points:
  - { of: burden }
  - { label: No hypotension, when: not hypotension, points: 5 }
  - { label: No obstructive lung disease, when: not copd, points: 4 }
  - { label: 'Solid tumor, or no previous fungal infection', when: not fungal_history, points: 4 }
  - { label: No dehydration, when: not dehydration, points: 3 }
  - { when: outpatient, points: 3 }
  - { of: age, bands: { '< 60': 2, else: 0 } }
interpretation:
  '>= 21': Low risk
  else: High risk
examples:
  - inputs: { burden: moderate, age: 60, outpatient: true }
    result: 22
    source: >-
      Worked separately, 3 + 5 + 4 + 4 + 3 + 3, and nothing for age. medical-calc-mcp's code gives
      the same.
    cross_checked: true
