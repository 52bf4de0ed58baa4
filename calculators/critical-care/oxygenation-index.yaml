format: 1
name: Oxygenation index
variant: With the inspired oxygen as a percentage.
citation: >-
  Pediatric Acute Lung Injury Consensus Conference Group. Pediatr Crit Care Med 2015;16:428-439.
medcalc_env: { formulas: [293] }
inputs:
  fio2:
  mean_airway_pressure: { label: Mean airway pressure, unit: cmH2O, range: [8, 28], limits: [1, 60], decimals: 0 }
  pao2:
formula: fio2 * mean_airway_pressure / pao2
output: { decimals: 1 }
examples:
  - inputs: { fio2: 70, mean_airway_pressure: 18, pao2: 65 }
    result: 19.4
    source: >-
      Worked separately, 1260 / 65. Agrees with the output of danielxmed/nobra_calculator (19.4).
    cross_checked: true
