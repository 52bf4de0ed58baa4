format: 1
name: Estimated GFR (CKD-EPI 2021)
variant: The 2021 creatinine equation, without race. It was derived in adults.
citation: Inker LA, et al. N Engl J Med 2021;385:1737-1749.
inputs:
  sex:
  age:
  creatinine:
steps:
  - { name: kappa, formula: "sex == 'female' ? 0.7 : 0.9", unit: mg/dL }
  - { name: alpha, formula: "sex == 'female' ? -0.241 : -0.302" }
formula: >-
  142 * min(creatinine / kappa, 1) ** alpha * max(creatinine / kappa, 1) ** -1.2
  * 0.9938 ** age * (sex == 'female' ? 1.012 : 1)
output: { label: eGFR, unit: mL/min/1.73 m², decimals: 1 }
examples:
  - inputs: { sex: male, age: 50, creatinine: 1.8 }
    result: 45.3
    source: Worked separately, 142 x 2^-1.2 x 0.9938^50.
    cross_checked: false
  - inputs: { sex: male, age: 86, creatinine: 2.11 }
    result: 29.9
    source: The reference code of MedCalc-Bench Verified 1.0.3, run on these inputs.
    cross_checked: true
