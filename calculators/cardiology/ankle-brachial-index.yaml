format: 1
name: Ankle-brachial index
variant: For one leg, the higher ankle pressure over the higher of the two arms.
citation: Aboyans V, et al. Circulation 2012;126:2890-2909.
medcalc_env: { formulas: [538] }
inputs:
  dorsalis_pedis: { label: Dorsalis pedis systolic pressure, unit: mmHg, range: [55, 160], limits: [0, 370], decimals: 0 }
  posterior_tibial: { label: Posterior tibial systolic pressure, unit: mmHg, range: [55, 160], limits: [0, 370], decimals: 0 }
  right_arm: { from: systolic_bp, label: Right arm systolic pressure, range: [120, 155] }
  left_arm: { from: systolic_bp, label: Left arm systolic pressure, range: [120, 155] }
formula: max(dorsalis_pedis, posterior_tibial) / max(right_arm, left_arm)
output: { decimals: 2 }
interpretation:
  '> 1.4': Noncompressible arteries
  '>= 1': Normal
  '> 0.9': Borderline
  else: Peripheral artery disease
examples:
  - inputs: { dorsalis_pedis: 80, posterior_tibial: 72, right_arm: 82, left_arm: 85 }
    result: 0.94
    source: >-
      Worked separately, 80 / 85. Agrees with a test case of openEHR/gdl-guideline-models (0.94).
    cross_checked: true
