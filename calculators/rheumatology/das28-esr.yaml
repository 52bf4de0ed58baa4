format: 1
name: DAS28 with ESR
variant: Four variables, including the patient's global assessment.
citation: Prevoo ML, et al. Arthritis Rheum 1995;38:44-48.
inputs:
  tender_joints: { label: 'Tender joints, of 28', range: [0, 20], limits: [0, 28], integer: true }
  swollen_joints: { label: 'Swollen joints, of 28', range: [0, 16], limits: [0, 28], integer: true }
  esr:
  global_health: { label: "Patient's global assessment, from 0 to 100", range: [5, 95], limits: [0, 100], decimals: 0 }
formula: >-
  0.56 * sqrt(tender_joints) + 0.28 * sqrt(swollen_joints) + 0.7 * ln(esr) + 0.014 * global_health
output: { label: DAS28-ESR, decimals: 2 }
interpretation:
  '> 5.1': High activity
  '> 3.2': Moderate activity
  '>= 2.6': Low activity
  else: Remission
examples:
  - inputs: { tender_joints: 8, swollen_joints: 6, esr: 45, global_health: 60 }
    result: 5.77
    source: >-
      Worked separately, 0.56 x sqrt(8) + 0.28 x sqrt(6) + 0.7 x ln(45) + 0.84. Agrees with vector
      das28_0002 of u9401066/medical-calc-mcp (5.77).
    cross_checked: true
