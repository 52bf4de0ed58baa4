format: 1
name: Corrected QT interval (Rautaharju)
variant: The 2014 formula that is the same for both sexes.
citation: Rautaharju PM, et al. Int J Cardiol 2014;174:535-540.
medcalc_env: { formulas: [140] }
inputs:
  qt_interval:
  heart_rate:
formula: qt_interval * (120 + heart_rate) / 180
output: { label: QTc, unit: ms, decimals: 0, range: [330, 600] }
examples:
  - inputs: { qt_interval: 380, heart_rate: 80 }
    result: 422.222
    source: Worked separately, 380 x 200 / 180.
    cross_checked: false
  - inputs: { qt_interval: 374, heart_rate: 111 }
    result: 480
    source: The reference code of MedCalc-Bench Verified 1.0.3, run on these inputs.
    cross_checked: true
