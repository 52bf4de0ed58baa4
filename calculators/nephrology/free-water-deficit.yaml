format: 1
name: Free water deficit
variant: To a sodium of 140 mEq/L. Body water is 60% of weight under 18 years, 60% (men) or 50% (women) in adults, and 50% or 45% from 65 years.
citation: Adrogué HJ, Madias NE. N Engl J Med 2000;342:1493-1499.
medcalc_env: { formulas: [44, 366, 371, 511] }
inputs:
  sex:
  age:
  weight:
  sodium: { range: [146, 172] }
steps:
  - name: water_fraction
    formula: "age < 18 ? 0.6 : age < 65 ? (sex == 'male' ? 0.6 : 0.5) : (sex == 'male' ? 0.5 : 0.45)"
formula: water_fraction * weight * (sodium / 140 - 1)
output: { unit: L }
examples:
  - inputs: { sex: female, age: 80, weight: 60, sodium: 154 }
    result: 2.7
    source: Worked separately, 0.45 x 60 x 0.1.
    cross_checked: false
  - inputs: { sex: female, age: 31, weight: 103.4, sodium: 164 }
    result: 8.86
    source: The reference code of MedCalc-Bench Verified 1.0.3, run on these inputs.
    cross_checked: true
