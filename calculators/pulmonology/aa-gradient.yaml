format: 1
name: Alveolar-arterial oxygen gradient
variant: >-
  The short alveolar gas equation, with water vapor at 47 mmHg and a respiratory quotient of 0.8.
citation: Helmholz HF. Chest 1979;75:748.
medcalc_env: { formulas: [27, 53, 324, 335] }
inputs:
  fio2:
  paco2:
  pao2:
  atmospheric_pressure: { label: Atmospheric pressure, unit: mmHg, range: [630, 770], limits: [220, 2400], decimals: 0, default: 760 }
steps:
  - name: alveolar_po2
    label: Alveolar PO2
    formula: fio2 / 100 * (atmospheric_pressure - 47) - paco2 / 0.8
    unit: mmHg
formula: alveolar_po2 - pao2
output: { label: A-a gradient, unit: mmHg, decimals: 1, range: [3, 650] }
examples:
  - inputs: { fio2: 21, paco2: 35, pao2: 60, atmospheric_pressure: 650 }
    result: 22.9
    source: >-
      Worked separately, 0.21 x 603 - 43.75 - 60. Agrees with vector aa_gradient_0004 of
      u9401066/medical-calc-mcp (22.9).
    cross_checked: true
