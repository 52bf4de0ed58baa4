format: 1
name: Basal energy expenditure (Harris-Benedict)
variant: The original equations, not the 1984 revision, without an activity factor.
citation: Harris JA, Benedict FG. Proc Natl Acad Sci USA 1918;4:370-373.
medcalc_env: { formulas: [119, 120, 482, 483] }
inputs:
  sex:
  age:
  weight:
  height:
formula: >-
  sex == 'male' ? 66.473 + 13.7516 * weight + 5.0033 * height - 6.755 * age : 655.0955 + 9.5634 *
  weight + 1.8496 * height - 4.6756 * age
output: { unit: kcal/day, decimals: 0 }
examples:
  - inputs: { sex: female, age: 45, weight: 62, height: 165 }
    result: 1343
    source: >-
      Worked separately, 655.0955 + 592.9308 + 305.184 - 210.402. Agrees with the output of
      danielxmed/nobra_calculator (1343).
    cross_checked: true
  - inputs: { sex: male, age: 50, weight: 80, height: 180 }
    result: 1729
    source: Worked separately, 66.473 + 1100.128 + 900.594 - 337.75.
    cross_checked: false
