format: 1
name: Rapid shallow breathing index
variant: Measured during unassisted breathing.
citation: Yang KL, Tobin MJ. N Engl J Med 1991;324:1445-1450.
medcalc_env: { formulas: [344] }
inputs:
  respiratory_rate:
  tidal_volume: { range: [200, 600] }
formula: respiratory_rate / (tidal_volume / 1000)
output: { unit: breaths/min/L, decimals: 1 }
interpretation:
  '> 105': Weaning is likely to fail
  else: Weaning may succeed
examples:
  - inputs: { respiratory_rate: 28, tidal_volume: 320 }
    result: 87.5
    source: Worked separately, 28 / 0.32.
    cross_checked: false
