format: 1
name: Ejection fraction
variant: From the end-diastolic and end-systolic volumes of either ventricle.
citation: Lang RM, et al. J Am Soc Echocardiogr 2015;28:1-39.
medcalc_env: { formulas: [32, 462, 464, 537] }
inputs:
  end_diastolic_volume: { label: End-diastolic volume, unit: mL, range: [70, 220], limits: [1, 900], decimals: 0 }
  end_systolic_volume: { label: End-systolic volume, unit: mL, range: [25, 150], limits: [0, 850], decimals: 0 }
constraints:
  - { rule: end_systolic_volume < end_diastolic_volume, message: must be below the end-diastolic volume }
formula: 100 * (end_diastolic_volume - end_systolic_volume) / end_diastolic_volume
output: { unit: '%', decimals: 1, range: [15, 78] }
examples:
  - inputs: { end_diastolic_volume: 130, end_systolic_volume: 55 }
    result: 57.7
    source: Worked separately, 100 x 75 / 130.
    cross_checked: false
