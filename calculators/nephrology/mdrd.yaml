format: 1
name: Estimated GFR (MDRD)
variant: The four-variable equation for standardized creatinine (175), with its race coefficient.
citation: Levey AS, et al. Ann Intern Med 2006;145:247-254.
medcalc_env: { formulas: [132] }
inputs:
  sex:
  age: { limits: [1, 125] }
  creatinine:
  black: Black race
formula: "175 * creatinine ** -1.154 * age ** -0.203 * (sex == 'female' ? 0.742 : 1) * (black ? 1.212 : 1)"
output: { label: eGFR, unit: mL/min/1.73 m², decimals: 1 }
examples:
  - inputs: { sex: female, age: 60, creatinine: 2, black: true }
    result: 30.803
    source: Worked separately, 175 x 2^-1.154 x 60^-0.203 x 0.742 x 1.212.
    cross_checked: false
  - inputs: { sex: female, age: 52, creatinine: 1.7, black: true }
    result: 38.3
    source: The reference code of MedCalc-Bench Verified 1.0.3, run on these inputs.
    cross_checked: true
