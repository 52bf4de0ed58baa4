format: 1
name: Cerebral perfusion pressure
variant: Mean arterial less intracranial pressure.
citation: Rosner MJ, Rosner SD, Johnson AH. J Neurosurg 1995;83:949-962.
medcalc_env: { formulas: [484] }
inputs:
  mean_arterial_pressure: { range: [65, 125] }
  intracranial_pressure: { label: Intracranial pressure, unit: mmHg, range: [5, 35], limits: [-10, 150], decimals: 0 }
formula: mean_arterial_pressure - intracranial_pressure
output: { unit: mmHg, decimals: 0 }
examples:
  - inputs: { mean_arterial_pressure: 88, intracranial_pressure: 23 }
    result: 65
    source: >-
      Worked separately, 88 - 23. Agrees with the output of danielxmed/nobra_calculator (65).
    cross_checked: true
