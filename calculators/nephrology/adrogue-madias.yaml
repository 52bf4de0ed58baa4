format: 1
name: Change in serum sodium from one liter of infusate
variant: >-
  The Adrogué-Madias formula. Body water is 0.6 of weight in men and children and 0.5 in women; from
  65 years, 0.5 in men and 0.45 in women.
citation: Adrogué HJ, Madias NE. N Engl J Med 2000;342:1581-1589.
medcalc_env: { formulas: [40, 512, 513] }
inputs:
  sex:
  age:
  weight:
  sodium: { range: [110, 165] }
  infusate:
    label: Infusate
    options:
      saline_5: { label: 5% saline, value: 855 }
      saline_3: { label: 3% saline, value: 513 }
      normal_saline: { label: 0.9% saline, value: 154 }
      ringers_lactate: { label: Ringer's lactate (sodium 130 and potassium 4 mEq/L), value: 134 }
      half_normal_saline: { label: 0.45% saline, value: 77 }
      dextrose_5: { label: 5% dextrose in water, value: 0 }
steps:
  - name: water_share
    label: Share of weight that is water
    formula: >-
      age < 18 ? 0.6 : age < 65 ? (sex == 'male' ? 0.6 : 0.5) : (sex == 'male' ? 0.5 : 0.45)
formula: (infusate - sodium) / (water_share * weight + 1)
output: { label: Change in sodium, unit: mEq/L, decimals: 2, analyte: sodium }
examples:
  - inputs: { sex: female, age: 32, weight: 46, sodium: 112, infusate: saline_3 }
    result: 16.71
    source: Worked separately, 401 / 24.
    cross_checked: false
  - inputs: { sex: male, age: 76, weight: 68, sodium: 168, infusate: dextrose_5 }
    result: -4.8
    source: Worked separately, -168 / 35.
    cross_checked: false
