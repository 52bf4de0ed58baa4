format: 1
name: Cardiac output (Fick)
variant: >-
  From a given oxygen consumption, with 1.34 mL of oxygen a gram of hemoglobin. Dissolved oxygen is
  ignored.
citation: Fick A. Sitzungsberichte der Physikalisch-Medizinischen Gesellschaft zu Würzburg, 1870.
medcalc_env: { formulas: [137, 178] }
inputs:
  oxygen_consumption: { label: Oxygen consumption, unit: mL/min, range: [170, 320], limits: [5, 7000], decimals: 0 }
  hemoglobin:
  sao2:
  svo2:
steps:
  - name: content_difference
    label: Arteriovenous oxygen difference
    formula: 1.34 * hemoglobin * (sao2 - svo2) / 100
    unit: mL/dL
formula: oxygen_consumption / (10 * content_difference)
output: { label: Cardiac output, unit: L/min, decimals: 2, range: [2, 10] }
examples:
  - inputs: { oxygen_consumption: 250, hemoglobin: 13, sao2: 97, svo2: 68 }
    result: 4.95
    source: >-
      Worked separately, 250 / (13.4 x 13 x 0.29). Agrees with the output of
      danielxmed/nobra_calculator (4.95).
    cross_checked: true
