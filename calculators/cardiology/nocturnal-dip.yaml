format: 1
name: Nocturnal blood pressure dip
variant: The fall in mean systolic pressure from day to night. A rise is negative.
citation: O'Brien E, et al. J Hypertens 2013;31:1731-1768.
medcalc_env: { formulas: [545] }
inputs:
  day_systolic: { from: systolic_bp, label: Mean daytime systolic pressure, range: [120, 170] }
  night_systolic: { from: systolic_bp, label: Mean night-time systolic pressure, range: [100, 155] }
formula: 100 * (day_systolic - night_systolic) / day_systolic
output: { unit: '%', decimals: 1, range: [-10, 28] }
examples:
  - inputs: { day_systolic: 144, night_systolic: 126 }
    result: 12.5
    source: Worked separately, 100 x 18 / 144.
    cross_checked: false
