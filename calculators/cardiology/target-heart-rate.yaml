format: 1
name: Target heart rate (Karvonen)
variant: A share of the heart rate reserve, with the maximum taken as 220 less the age.
citation: Karvonen MJ, Kentala E, Mustala O. Ann Med Exp Biol Fenn 1957;35:307-315.
medcalc_env: { formulas: [396, 397, 471, 473, 542] }
inputs:
  age:
  resting_heart_rate: { from: heart_rate, label: Resting heart rate, range: [50, 95] }
  intensity: { label: Training intensity, unit: '%', range: [40, 85], limits: [0, 100], decimals: 0 }
constraints:
  - { rule: resting_heart_rate < 220 - age, message: must be below the predicted maximum }
steps:
  - { name: maximum, label: Maximum heart rate, formula: 220 - age, unit: beats/min }
  - { name: reserve, label: Heart rate reserve, formula: maximum - resting_heart_rate, unit: beats/min }
formula: resting_heart_rate + reserve * intensity / 100
output: { label: Target heart rate, unit: beats/min, decimals: 0 }
examples:
  - inputs: { age: 50, resting_heart_rate: 70, intensity: 60 }
    result: 130
    source: Worked separately, 70 + 0.6 x 100.
    cross_checked: false
