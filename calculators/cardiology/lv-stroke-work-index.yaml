format: 1
name: Left ventricular stroke work index
variant: Net of the wedge pressure.
citation: Marino PL. The ICU Book. Lippincott Williams & Wilkins.
medcalc_env: { formulas: [540] }
inputs:
  stroke_volume_index: { label: Stroke volume index, unit: mL/m², range: [18, 55], limits: [2, 150], decimals: 0 }
  mean_arterial_pressure:
  wedge_pressure:
constraints:
  - { rule: mean_arterial_pressure > wedge_pressure, message: must be above the wedge pressure }
formula: 0.0136 * stroke_volume_index * (mean_arterial_pressure - wedge_pressure)
output: { unit: g·m/m², decimals: 1 }
examples:
  - inputs: { stroke_volume_index: 40, mean_arterial_pressure: 90, wedge_pressure: 12 }
    result: 42.4
    source: Worked separately, 0.0136 x 40 x 78.
    cross_checked: false
