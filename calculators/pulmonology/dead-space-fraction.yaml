format: 1
name: Dead space fraction
variant: The Bohr equation with arterial in place of alveolar PCO2 (Enghoff).
citation: Nuckton TJ, et al. N Engl J Med 2002;346:1281-1286.
medcalc_env: { formulas: [348] }
inputs:
  paco2: { range: [34, 65] }
  expired_pco2: { label: Mixed expired PCO2, unit: mmHg, range: [14, 32], limits: [1, 150], decimals: 0 }
constraints:
  - { rule: expired_pco2 < paco2, message: must be below the arterial PCO2 }
formula: (paco2 - expired_pco2) / paco2
output: { decimals: 2, range: [0.2, 0.8] }
examples:
  - inputs: { paco2: 48, expired_pco2: 22 }
    result: 0.54
    source: Worked separately, 26 / 48.
    cross_checked: false
