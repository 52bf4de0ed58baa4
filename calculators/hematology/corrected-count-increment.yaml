format: 1
name: Platelet corrected count increment
variant: >-
  The rise in platelets a microliter, times body surface area, for each 10^11 platelets given.
citation: Davis KB, Slichter SJ, Corash L. Transfusion 1999;39:586-592.
medcalc_env: { formulas: [578] }
inputs:
  platelets_before: { from: platelets, label: Platelet count before transfusion, range: [4, 20] }
  platelets_after: { from: platelets, label: Platelet count after transfusion, range: [21, 60] }
  bsa:
  dose: { label: Platelets transfused, unit: 10^11 platelets, range: [3, 6], limits: [0.1, 30], decimals: 1 }
formula: 1000 * (platelets_after - platelets_before) * bsa / dose
output: { label: CCI, decimals: 0 }
examples:
  - inputs: { platelets_before: 9, platelets_after: 34, bsa: 1.8, dose: 4 }
    result: 11250
    source: Worked separately, 25000 x 1.8 / 4.
    cross_checked: false
