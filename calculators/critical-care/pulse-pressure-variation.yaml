format: 1
name: Pulse pressure variation
variant: Over one ventilator breath, against the mean of the two pressures.
citation: Michard F, et al. Am J Respir Crit Care Med 2000;162:134-138.
medcalc_env: { formulas: [60] }
inputs:
  largest_pulse_pressure: { label: Largest pulse pressure, unit: mmHg, range: [38, 65], limits: [3, 250], decimals: 0 }
  smallest_pulse_pressure: { label: Smallest pulse pressure, unit: mmHg, range: [32, 58], limits: [2, 250], decimals: 0 }
constraints:
  - { rule: smallest_pulse_pressure <= largest_pulse_pressure, message: cannot be above the largest }
steps:
  - name: mean
    label: Mean pulse pressure
    formula: (largest_pulse_pressure + smallest_pulse_pressure) / 2
    unit: mmHg
formula: 100 * (largest_pulse_pressure - smallest_pulse_pressure) / mean
output: { unit: '%', decimals: 1, range: [2, 35] }
examples:
  - inputs: { largest_pulse_pressure: 52, smallest_pulse_pressure: 44 }
    result: 16.7
    source: Worked separately, 100 x 8 / 48.
    cross_checked: false
