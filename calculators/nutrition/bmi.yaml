format: 1
name: Body mass index
variant: Quetelet's index, with the WHO classes for adults.
citation: Keys A, et al. J Chronic Dis 1972;25:329-343.
medcalc_env: { formulas: [220] }
inputs:
  weight:
  height:
formula: weight / (height / 100) ** 2
output: { unit: kg/m², decimals: 1, range: [15, 50] }
interpretation: { '< 18.5': Underweight, '< 25': Normal weight, '< 30': Overweight, else: Obesity }
examples:
  - inputs: { weight: 81, height: 1.8 m }
    result: 25
    source: Worked separately, 81 / 3.24.
    cross_checked: false
  - inputs: { weight: 108.8, height: 197 }
    result: 28
    source: The reference code of MedCalc-Bench Verified 1.0.3, run on these inputs.
    cross_checked: true
