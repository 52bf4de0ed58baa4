format: 1
name: Total body water (Watson)
variant: For adults. Age counts only in men.
citation: Watson PE, Watson ID, Batt RD. Am J Clin Nutr 1980;33:27-39.
medcalc_env: { formulas: [9, 100, 486, 487] }
inputs:
  sex:
  age: { limits: [17, 125] }
  height:
  weight:
formula: >-
  sex == 'male' ? 2.447 - 0.09516 * age + 0.1074 * height + 0.3362 * weight : -2.097 + 0.1069 *
  height + 0.2466 * weight
output: { unit: L, decimals: 1 }
examples:
  - inputs: { sex: female, age: 30, height: 170, weight: 60 }
    result: 30.9
    source: >-
      Worked separately, -2.097 + 18.173 + 14.796. Agrees with a test case of
      openEHR/gdl-guideline-models (30.872).
    cross_checked: true
  - inputs: { sex: male, age: 50, height: 180, weight: 80 }
    result: 43.9
    source: Worked separately, 2.447 - 4.758 + 19.332 + 26.896.
    cross_checked: false
