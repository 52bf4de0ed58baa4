format: 1
name: Myocardial performance index (Tei)
variant: From the two isovolumic times and the ejection time.
citation: Tei C, et al. J Cardiol 1995;26:357-366.
medcalc_env: { formulas: [553] }
inputs:
  contraction_time: { label: Isovolumic contraction time, unit: ms, range: [25, 90], limits: [0, 300], decimals: 0 }
  relaxation_time: { label: Isovolumic relaxation time, unit: ms, range: [55, 130], limits: [0, 300], decimals: 0 }
  ejection_time: { label: Ejection time, unit: ms, range: [220, 340], limits: [50, 800], decimals: 0 }
formula: (contraction_time + relaxation_time) / ejection_time
output: { label: Tei index, decimals: 2 }
examples:
  - inputs: { contraction_time: 45, relaxation_time: 85, ejection_time: 290 }
    result: 0.45
    source: Worked separately, 130 / 290.
    cross_checked: false
