format: 1
name: Hepatic venous pressure gradient
variant: Wedged less free hepatic venous pressure.
citation: Groszmann RJ, Wongcharatrawee S. Hepatology 2004;39:280-282.
medcalc_env: { formulas: [532] }
inputs:
  wedged_pressure: { label: Wedged hepatic venous pressure, unit: mmHg, range: [12, 32], limits: [0, 70], decimals: 0 }
  free_pressure: { label: Free hepatic venous pressure, unit: mmHg, range: [2, 10], limits: [-5, 45], decimals: 0 }
constraints:
  - { rule: wedged_pressure >= free_pressure, message: cannot be below the free pressure }
formula: wedged_pressure - free_pressure
output: { label: HVPG, unit: mmHg, decimals: 0 }
examples:
  - inputs: { wedged_pressure: 23, free_pressure: 7 }
    result: 16
    source: Worked separately, 23 - 7.
    cross_checked: false
