format: 1
name: Resting energy expenditure (Mifflin-St Jeor)
variant: With the rounded coefficients, and without an activity factor.
citation: Mifflin MD, et al. Am J Clin Nutr 1990;51:241-247.
medcalc_env: { formulas: [528, 529] }
inputs:
  sex:
  age:
  weight:
  height:
formula: "10 * weight + 6.25 * height - 5 * age + (sex == 'male' ? 5 : -161)"
output: { unit: kcal/day, decimals: 0 }
examples:
  - inputs: { sex: female, age: 69, weight: 80, height: 160 }
    result: 1294
    source: Worked separately, 800 + 1000 - 345 - 161.
    cross_checked: false
  - inputs: { sex: male, age: 40, weight: 75, height: 176 }
    result: 1655
    source: Worked separately, 750 + 1100 - 200 + 5.
    cross_checked: false
