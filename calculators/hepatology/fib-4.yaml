format: 1
name: Fibrosis-4 index (FIB-4)
variant: The original index.
citation: Sterling RK, et al. Hepatology 2006;43:1317-1325.
medcalc_env: { formulas: [197, 530] }
inputs:
  age:
  ast:
  alt:
  platelets: { range: [60, 400] }
formula: age * ast / (platelets * sqrt(alt))
output: { label: FIB-4 }
examples:
  - inputs: { age: 56, ast: 80, alt: 64, platelets: 140 }
    result: 4
    source: Worked separately, 4480 / (140 x 8).
    cross_checked: false
  - inputs: { age: 26, ast: 164, alt: 111, platelets: 207 }
    result: 1.96
    source: The reference code of MedCalc-Bench Verified 1.0.3, run on these inputs.
    cross_checked: true
