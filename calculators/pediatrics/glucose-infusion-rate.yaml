format: 1
name: Glucose infusion rate
variant: From the labelled concentration of dextrose.
citation: Eichenwald EC, et al. Cloherty and Stark's Manual of Neonatal Care. Wolters Kluwer.
medcalc_env: { formulas: [292] }
inputs:
  infusion_rate: { label: Infusion rate, unit: mL/h, range: [3, 18], limits: [0.1, 1000], decimals: 1 }
  dextrose: { label: Dextrose concentration, unit: '%', range: [5, 15], limits: [1, 70], decimals: 0 }
  weight: { range: [1, 4.5] }
formula: infusion_rate * dextrose / (6 * weight)
output: { unit: mg/kg/min, decimals: 1, range: [3, 15] }
examples:
  - inputs: { infusion_rate: 10, dextrose: 10, weight: 3.2 }
    result: 5.2
    source: >-
      Worked separately, 1000 / 60 / 3.2. Agrees with the output of danielxmed/nobra_calculator
      (5.21).
    cross_checked: true
