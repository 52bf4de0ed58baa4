format: 1
name: Lactate clearance
variant: The fall as a share of the first value. A rise is negative.
citation: Nguyen HB, et al. Crit Care Med 2004;32:1637-1642.
medcalc_env: { formulas: [4, 355] }
inputs:
  initial_lactate: { from: lactate, label: Initial lactate, range: [2.5, 10] }
  repeat_lactate: { from: lactate, label: Repeat lactate, range: [1, 8] }
formula: 100 * (initial_lactate - repeat_lactate) / initial_lactate
output: { unit: '%', decimals: 1, range: [-50, 80] }
examples:
  - inputs: { initial_lactate: 5.6, repeat_lactate: 3.5 }
    result: 37.5
    source: Worked separately, 100 x 2.1 / 5.6.
    cross_checked: false
