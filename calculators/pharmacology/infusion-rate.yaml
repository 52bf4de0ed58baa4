format: 1
name: Pump rate for a weight-based infusion
variant: For a dose in µg/kg/min.
citation: Morris DG. Calculate with Confidence. Elsevier.
medcalc_env: { formulas: [351, 592, 596, 606] }
inputs:
  dose: { label: Dose, unit: µg/kg/min, range: [1, 15], limits: [0.001, 1000], decimals: 1 }
  weight:
  drug_amount: { label: Drug in the bag, unit: mg, range: [200, 800], limits: [0.01, 50000], decimals: 0 }
  bag_volume: { label: Volume of the bag, unit: mL, range: [100, 500], limits: [1, 5000], decimals: 0 }
steps:
  - { name: concentration, label: Concentration, formula: 1000 * drug_amount / bag_volume, unit: µg/mL }
formula: 60 * dose * weight / concentration
output: { label: Pump rate, unit: mL/h, decimals: 1, range: [1, 150] }
examples:
  - inputs: { dose: 5, weight: 80, drug_amount: 400, bag_volume: 250 }
    result: 15
    source: Worked separately, 24000 / 1600.
    cross_checked: false
