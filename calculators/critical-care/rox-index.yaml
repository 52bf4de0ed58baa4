format: 1
name: ROX index
variant: For patients on high-flow nasal oxygen.
citation: Roca O, et al. J Crit Care 2016;35:200-205.
inputs:
  spo2:
  fio2: { range: [30, 100] }
  respiratory_rate: { range: [16, 40] }
formula: spo2 / (fio2 / 100) / respiratory_rate
output: { decimals: 2 }
examples:
  - inputs: { spo2: 92, fio2: 50, respiratory_rate: 25 }
    result: 7.36
    source: >-
      Worked separately, 184 / 25. Agrees with vector rox_index_0004 of u9401066/medical-calc-mcp
      (7.36).
    cross_checked: true
