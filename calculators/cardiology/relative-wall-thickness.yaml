format: 1
name: Relative wall thickness
variant: Twice the posterior wall, over the end-diastolic diameter.
citation: Lang RM, et al. J Am Soc Echocardiogr 2015;28:1-39.
medcalc_env: { formulas: [557] }
inputs:
  posterior_wall:
  lv_diastolic_diameter:
formula: 2 * posterior_wall / lv_diastolic_diameter
output: { decimals: 2 }
interpretation:
  '> 0.42': Concentric geometry
  else: Not increased
examples:
  - inputs: { posterior_wall: 1.2, lv_diastolic_diameter: 4.6 }
    result: 0.52
    source: Worked separately, 2.4 / 4.6.
    cross_checked: false
