format: 1
name: Alveolar ventilation
variant: Minute ventilation less that of the dead space.
citation: West JB. Respiratory Physiology, The Essentials. Lippincott Williams & Wilkins.
medcalc_env: { formulas: [35, 163, 416, 417, 444, 445] }
inputs:
  tidal_volume:
  dead_space: { label: Dead space, unit: mL, range: [110, 220], limits: [0, 1500], decimals: 0 }
  respiratory_rate:
constraints:
  - { rule: dead_space < tidal_volume, message: must be below the tidal volume }
steps:
  - name: minute_ventilation
    label: Minute ventilation
    formula: tidal_volume * respiratory_rate / 1000
    unit: L/min
formula: minute_ventilation - dead_space * respiratory_rate / 1000
output: { unit: L/min, decimals: 2 }
examples:
  - inputs: { tidal_volume: 500, dead_space: 150, respiratory_rate: 15 }
    result: 5.25
    source: Worked separately, 0.35 x 15.
    cross_checked: false
