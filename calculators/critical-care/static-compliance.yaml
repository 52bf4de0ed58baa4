format: 1
name: Static respiratory compliance
variant: Of the whole respiratory system, as tidal volume over driving pressure.
citation: Hess DR. Respir Care 2014;59:1773-1794.
medcalc_env: { formulas: [164, 323, 341, 347, 450] }
inputs:
  tidal_volume:
  plateau_pressure:
  peep:
steps:
  - { name: driving_pressure, label: Driving pressure, formula: plateau_pressure - peep, unit: cmH2O }
formula: tidal_volume / driving_pressure
output: { unit: mL/cmH2O, decimals: 1, range: [12, 100] }
examples:
  - inputs: { tidal_volume: 450, plateau_pressure: 24, peep: 10 }
    result: 32.1
    source: Worked separately, 450 / 14.
    cross_checked: false
