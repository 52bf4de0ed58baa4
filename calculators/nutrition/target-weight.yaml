format: 1
name: Target weight
variant: The weight at which the patient would have a chosen body mass index.
citation: Peterson CM, et al. Am J Clin Nutr 2016;103:1197-1203.
medcalc_env: { formulas: [208] }
inputs:
  target_bmi: { from: bmi, label: Target body mass index, range: [18.5, 25] }
  height:
formula: target_bmi * (height / 100) ** 2
output: { unit: kg, decimals: 1 }
examples:
  - inputs: { target_bmi: 22, height: 170 }
    result: 63.58
    source: Worked separately, 22 x 2.89.
    cross_checked: false
  - inputs: { target_bmi: 18.6, height: 172 }
    result: 55
    source: The reference code of MedCalc-Bench Verified 1.0.3, run on these inputs.
    cross_checked: true
