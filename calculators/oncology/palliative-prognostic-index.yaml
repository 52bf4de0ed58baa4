format: 1
name: Palliative Prognostic Index
variant: The original 15-point index for survival in terminal cancer.
citation: Morita T, et al. Support Care Cancer 1999;7:128-133.
inputs:
  performance:
    label: Palliative Performance Scale
    options:
      high: { label: 60% or more, value: 0 }
      middle: { label: 30 to 50%, value: 2.5 }
      low: { label: 10 to 20%, value: 4 }
  oral_intake:
    label: Oral intake
    options:
      normal: 0
      reduced: { label: 'reduced, but more than mouthfuls', value: 1 }
      mouthfuls: { label: mouthfuls or less, value: 2.5 }
  edema: Edema
  dyspnea_at_rest: Dyspnea at rest
  delirium: Delirium not due to a single medicine
points:
  - { of: performance }
  - { of: oral_intake }
  - { when: edema, points: 1 }
  - { when: dyspnea_at_rest, points: 3.5 }
  - { when: delirium, points: 4 }
output: { kind: decimal, decimals: 1 }
interpretation:
  '> 6': Survival under 3 weeks is likely
  '> 4': Survival under 6 weeks is likely
  else: Survival beyond 6 weeks is likely
examples:
  - inputs: { performance: middle, oral_intake: reduced, edema: true, delirium: true }
    result: 8.5
    source: Worked separately, 2.5 + 1 + 1 + 4.
    cross_checked: false
