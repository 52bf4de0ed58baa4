format: 1
name: Pediatric Index of Mortality 3
variant: >-
  The published model. Unknown values take its defaults, which are a pressure of 120, no base excess
  and an oxygenation term of 0.23.
citation: Straney L, et al. Pediatr Crit Care Med 2013;14:673-681.
inputs:
  systolic_bp: { label: Child's systolic blood pressure, range: [50, 130], limits: [0, 370], default: 120 }
  fixed_pupils: Both pupils fixed and wider than 3 mm
  elective: Elective admission
  ventilated: Mechanical ventilation in the first hour
  base_excess: { label: Base excess, unit: mEq/L, analyte: monovalent, range: [-15, 6], limits: [-45, 45], default: 0 }
  fio2: { optional: true }
  pao2: { optional: true }
  recovery:
    label: Admitted to recover from a procedure
    options:
      none: { label: no, value: 0 }
      bypass: { label: 'cardiac, with bypass', value: -1.2246 }
      cardiac: { label: 'cardiac, without bypass', value: -0.8762 }
      noncardiac: -1.5164
  diagnosis:
    label: Risk class of the main diagnosis
    options:
      unlisted: 0
      low: -2.1766
      high: 1.0725
      very_high: 1.6225
steps:
  - name: oxygenation
    label: Oxygenation term
    formula: "given(fio2) and given(pao2) ? fio2 / pao2 : 0.23"
  - name: logit
    label: Log odds
    formula: 3.8233 * fixed_pupils - 0.5378 * elective + 0.9763 * ventilated + 0.0671 * abs(base_excess) - 0.0431 * systolic_bp + 0.1716 * systolic_bp ** 2 / 1000 + 0.4214 * oxygenation + recovery + diagnosis - 1.7928
formula: 100 / (1 + exp(-logit))
output: { label: Risk of death, unit: '%', decimals: 2, range: [0.2, 99] }
examples:
  - inputs:
      systolic_bp: 100
      ventilated: true
      base_excess: -10
      fio2: 50
      pao2: 100
      recovery: none
      diagnosis: high
    result: 18.90
    source: >-
      Worked separately, log odds of 0.9763 + 0.671 - 4.31 + 1.716 + 0.2107 + 1.0725 - 1.7928 =
      -1.4563.
    cross_checked: false
