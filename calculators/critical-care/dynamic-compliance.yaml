format: 1
name: Dynamic respiratory compliance
variant: From the peak pressure, so it includes the effect of airway resistance.
citation: Marino PL. The ICU Book. Lippincott Williams & Wilkins.
medcalc_env: { formulas: [342] }
inputs:
  tidal_volume:
  peak_pressure:
  peep:
formula: tidal_volume / (peak_pressure - peep)
output: { unit: mL/cmH2O, decimals: 1, range: [8, 70] }
examples:
  - inputs: { tidal_volume: 480, peak_pressure: 31, peep: 5 }
    result: 18.5
    source: Worked separately, 480 / 26.
    cross_checked: false
