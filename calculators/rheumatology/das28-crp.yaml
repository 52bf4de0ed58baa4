format: 1
name: DAS28 with CRP
variant: Four variables, including the patient's global assessment, with CRP in mg/L.
citation: Wells G, et al. Ann Rheum Dis 2009;68:954-960.
inputs:
  tender_joints: { label: 'Tender joints, of 28', range: [0, 20], limits: [0, 28], integer: true }
  swollen_joints: { label: 'Swollen joints, of 28', range: [0, 16], limits: [0, 28], integer: true }
  crp: { range: [1, 90] }
  global_health: { label: "Patient's global assessment, from 0 to 100", range: [5, 95], limits: [0, 100], decimals: 0 }
formula: >-
  0.56 * sqrt(tender_joints) + 0.28 * sqrt(swollen_joints) + 0.36 * ln(crp + 1) + 0.014 *
  global_health + 0.96
output: { label: DAS28-CRP, decimals: 2 }
examples:
  - inputs: { tender_joints: 12, swollen_joints: 10, crp: 25, global_health: 80 }
    result: 6.08
    source: >-
      Worked separately, 0.56 x sqrt(12) + 0.28 x sqrt(10) + 0.36 x ln(26) + 1.12 + 0.96. Agrees
      with vector das28_0003 of u9401066/medical-calc-mcp (6.08).
    cross_checked: true
