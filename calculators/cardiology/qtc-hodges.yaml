format: 1
name: Corrected QT interval (Hodges)
variant: Linear in the heart rate.
citation: Hodges M, et al. J Am Coll Cardiol 1983;1:694.
medcalc_env: { formulas: [144] }
inputs:
  qt_interval:
  heart_rate:
formula: qt_interval + 1.75 * (heart_rate - 60)
output: { label: QTc, unit: ms, decimals: 0, range: [330, 600] }
examples:
  - inputs: { qt_interval: 380, heart_rate: 80 }
    result: 415
    source: Worked separately, 380 + 1.75 x 20.
    cross_checked: false
  - inputs: { qt_interval: 408, heart_rate: 109 }
    result: 494
    source: The reference code of MedCalc-Bench Verified 1.0.3, run on these inputs.
    cross_checked: true
