format: 1
name: Energy expenditure on a ventilator (Penn State)
variant: The 2003b form, built on Mifflin-St Jeor.
citation: Frankenfield DC, et al. JPEN J Parenter Enteral Nutr 2009;33:27-36.
medcalc_env: { formulas: [266] }
inputs:
  sex:
  age:
  weight:
  height:
  temperature: { label: Highest temperature in 24 hours, range: [36.5, 40] }
  minute_ventilation: { label: Minute ventilation, unit: L/min, range: [5, 15], limits: [0.5, 50], decimals: 1 }
steps:
  - name: resting
    label: Mifflin-St Jeor
    formula: "10 * weight + 6.25 * height - 5 * age + (sex == 'male' ? 5 : -161)"
    unit: kcal/day
formula: 0.96 * resting + 167 * temperature + 31 * minute_ventilation - 6212
output: { unit: kcal/day, decimals: 0 }
examples:
  - inputs: { sex: male, age: 40, weight: 75, height: 176, temperature: 38.5, minute_ventilation: 10 }
    result: 2116
    source: Worked separately, 0.96 x 1655 + 6429.5 + 310 - 6212.
    cross_checked: false
