format: 1
name: Corrected QT interval (Bazett)
variant: The square root of the RR interval.
citation: Bazett HC. Heart 1920;7:353-370.
medcalc_env: { formulas: [117, 142, 143] }
inputs:
  qt_interval:
  heart_rate:
steps:
  - { name: rr_interval, label: RR interval, formula: 60 / heart_rate, unit: s }
formula: qt_interval / sqrt(rr_interval)
output: { label: QTc, unit: ms, decimals: 0, range: [330, 600] }
examples:
  - inputs: { qt_interval: 380, heart_rate: 80 }
    result: 438.786
    source: Worked separately, 380 / sqrt(0.75).
    cross_checked: false
  - inputs: { qt_interval: 475, heart_rate: 86 }
    result: 569
    source: The reference code of MedCalc-Bench Verified 1.0.3, run on these inputs.
    cross_checked: true
