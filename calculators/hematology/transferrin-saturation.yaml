format: 1
name: Transferrin saturation
variant: Iron over total iron-binding capacity.
citation: Bainton DF, Finch CA. Am J Med 1964;37:62-70.
medcalc_env: { formulas: [58, 376, 569] }
inputs:
  iron: { label: Serum iron, unit: µg/dL, range: [15, 200], limits: [1, 2000], decimals: 0, analyte: iron }
  tibc: { label: Total iron-binding capacity, unit: µg/dL, range: [210, 480], limits: [20, 2000], decimals: 0, analyte: iron }
formula: 100 * iron / tibc
output: { unit: '%', decimals: 1 }
examples:
  - inputs: { iron: 42, tibc: 400 }
    result: 10.5
    source: Worked separately, 4200 / 400.
    cross_checked: false
