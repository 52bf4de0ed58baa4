format: 1
name: PaO2/FiO2 ratio
variant: Without a correction for altitude.
citation: ARDS Definition Task Force. JAMA 2012;307:2526-2533.
medcalc_env: { formulas: [138, 171, 327] }
inputs:
  pao2:
  fio2:
formula: pao2 / (fio2 / 100)
output: { unit: mmHg, decimals: 1, range: [45, 520] }
examples:
  - inputs: { pao2: 55, fio2: 80 }
    result: 68.8
    source: >-
      Worked separately, 55 / 0.8. Agrees with vector pf_ratio_0004 of u9401066/medical-calc-mcp
      (68.8).
    cross_checked: true
