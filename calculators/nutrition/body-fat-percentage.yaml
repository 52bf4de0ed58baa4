format: 1
name: Body fat percentage (Deurenberg)
variant: The adult equation, from body mass index, age and sex.
citation: Deurenberg P, Weststrate JA, Seidell JC. Br J Nutr 1991;65:105-114.
medcalc_env: { formulas: [476, 477] }
inputs:
  sex:
  age: { limits: [16, 125] }
  bmi:
formula: 1.2 * bmi + 0.23 * age - 10.8 * (sex == 'male') - 5.4
output: { label: Body fat, unit: '%', decimals: 1 }
examples:
  - inputs: { sex: male, age: 50, bmi: 28 }
    result: 28.9
    source: Worked separately, 33.6 + 11.5 - 16.2.
    cross_checked: false
