format: 1
name: Corrected QT interval (Fridericia)
variant: The cube root of the RR interval.
citation: Fridericia LS. Acta Med Scand 1920;53:469-486.
medcalc_env: { formulas: [141] }
inputs:
  qt_interval:
  heart_rate:
steps:
  - { name: rr_interval, label: RR interval, formula: 60 / heart_rate, unit: s }
formula: qt_interval / rr_interval ** (1 / 3)
output: { label: QTc, unit: ms, decimals: 0, range: [330, 600] }
examples:
  - inputs: { qt_interval: 380, heart_rate: 80 }
    result: 418.244
    source: Worked separately, 380 / 0.75^(1/3).
    cross_checked: false
  - inputs: { qt_interval: 328, heart_rate: 139 }
    result: 434
    source: The reference code of MedCalc-Bench Verified 1.0.3, run on these inputs.
    cross_checked: true
