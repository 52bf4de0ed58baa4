format: 1
name: Minimum alveolar concentration for age
variant: Mapleson's log-linear fall from the value at 40 years, for ages above one year.
citation: Mapleson WW. Br J Anaesth 1996;76:179-185.
medcalc_env: { formulas: [415, 422, 527] }
inputs:
  agent:
    label: Volatile agent
    options: { halothane: 0.75, isoflurane: 1.17, enflurane: 1.63, sevoflurane: 1.8, desflurane: 6.6 }
  age: { limits: [1, 125] }
formula: agent * 10 ** (-0.00269 * (age - 40))
output: { label: MAC, unit: '%', decimals: 2 }
examples:
  - inputs: { agent: sevoflurane, age: 80 }
    result: 1.4
    source: Worked separately, 1.8 x 10^-0.1076.
    cross_checked: false
