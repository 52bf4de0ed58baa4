format: 1
name: Inspiratory airway resistance
variant: During volume control with constant flow.
citation: Hess DR. Respir Care 2014;59:1773-1794.
medcalc_env: { formulas: [52, 330, 343] }
inputs:
  peak_pressure:
  plateau_pressure:
  inspiratory_flow: { label: Inspiratory flow, unit: L/min, range: [35, 80], limits: [0.5, 200], decimals: 0 }
formula: (peak_pressure - plateau_pressure) / (inspiratory_flow / 60)
output: { unit: cmH2O·s/L, decimals: 1, range: [3, 40] }
examples:
  - inputs: { peak_pressure: 34, plateau_pressure: 22, inspiratory_flow: 45 }
    result: 16
    source: Worked separately, 12 / 0.75.
    cross_checked: false
