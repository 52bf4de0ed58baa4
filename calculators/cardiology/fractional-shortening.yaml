format: 1
name: Left ventricular fractional shortening
variant: Endocardial, from linear dimensions.
citation: Lang RM, et al. J Am Soc Echocardiogr 2015;28:1-39.
medcalc_env: { formulas: [3] }
inputs:
  lv_diastolic_diameter:
  lv_systolic_diameter: { label: Left ventricular end-systolic diameter, unit: cm, range: [2.2, 5.2], limits: [0.2, 11], decimals: 1 }
constraints:
  - { rule: lv_systolic_diameter < lv_diastolic_diameter, message: must be below the end-diastolic diameter }
formula: 100 * (lv_diastolic_diameter - lv_systolic_diameter) / lv_diastolic_diameter
output: { unit: '%', decimals: 1, range: [10, 48] }
examples:
  - inputs: { lv_diastolic_diameter: 4.8, lv_systolic_diameter: 3.1 }
    result: 35.4
    source: Worked separately, 100 x 1.7 / 4.8.
    cross_checked: false
