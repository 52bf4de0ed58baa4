format: 1
name: Corrected QT interval (Framingham)
variant: Linear in the RR interval.
citation: Sagie A, et al. Am J Cardiol 1992;70:797-801.
medcalc_env: { formulas: [145] }
inputs:
  qt_interval:
  heart_rate:
steps:
  - { name: rr_interval, label: RR interval, formula: 60 / heart_rate, unit: s }
formula: qt_interval + 154 * (1 - rr_interval)
output: { label: QTc, unit: ms, decimals: 0, range: [330, 600] }
examples:
  - inputs: { qt_interval: 380, heart_rate: 80 }
    result: 418.5
    source: Worked separately, 380 + 154 x 0.25.
    cross_checked: false
  - inputs: { qt_interval: 508, heart_rate: 114 }
    result: 581
    source: The reference code of MedCalc-Bench Verified 1.0.3, run on these inputs.
    cross_checked: true
