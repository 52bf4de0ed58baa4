format: 1
name: Ideal body weight (Devine)
variant: The line is continued below 60 inches.
citation: Devine BJ. Drug Intell Clin Pharm 1974;8:650-655.
medcalc_env: { formulas: [479, 480] }
inputs:
  sex:
  height: { range: [152, 198], limits: [105, 275] }
formula: "(sex == 'male' ? 50 : 45.5) + 2.3 * (height / 2.54 - 60)"
output: { label: Ideal body weight, unit: kg, decimals: 1 }
examples:
  - inputs: { sex: male, height: 70 in }
    result: 73
    source: Worked separately, 50 + 2.3 x 10.
    cross_checked: false
  - inputs: { sex: female, height: 197 }
    result: 85.9
    source: The reference code of MedCalc-Bench Verified 1.0.3, run on these inputs.
    cross_checked: true
