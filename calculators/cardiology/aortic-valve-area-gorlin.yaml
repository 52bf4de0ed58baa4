format: 1
name: Aortic valve area (Gorlin)
variant: With the constant 44.3.
citation: Gorlin R, Gorlin SG. Am Heart J 1951;41:1-29.
medcalc_env: { formulas: [558] }
inputs:
  cardiac_output:
  heart_rate: { range: [55, 100] }
  ejection_period: { label: Systolic ejection period of one beat, unit: s, range: [0.26, 0.38], limits: [0.05, 0.8], decimals: 2 }
  mean_gradient: { label: Mean gradient across the valve, unit: mmHg, range: [15, 70], limits: [1, 200], decimals: 0 }
steps:
  - name: flow
    label: Flow during ejection
    formula: 1000 * cardiac_output / (heart_rate * ejection_period)
    unit: mL/s
formula: flow / (44.3 * sqrt(mean_gradient))
output: { label: Aortic valve area, unit: cm², decimals: 2, range: [0.4, 2.2] }
examples:
  - inputs: { cardiac_output: 4.5, heart_rate: 75, ejection_period: 0.33, mean_gradient: 49 }
    result: 0.59
    source: Worked separately, 4500 / (75 x 0.33 x 44.3 x 7).
    cross_checked: false
