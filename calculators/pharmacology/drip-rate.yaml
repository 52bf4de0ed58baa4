format: 1
name: Intravenous drip rate
variant: For a gravity set, before rounding to whole drops.
citation: Morris DG. Calculate with Confidence. Elsevier.
medcalc_env: { formulas: [352, 594] }
inputs:
  volume: { label: Volume to infuse, unit: mL, range: [100, 1000], limits: [1, 10000], decimals: 0 }
  duration: { label: Duration of the infusion, unit: min, range: [30, 480], limits: [1, 2880], decimals: 0 }
  drop_factor: { label: Drop factor, unit: drops/mL, range: [10, 20], limits: [5, 60], decimals: 0 }
formula: volume * drop_factor / duration
output: { unit: drops/min, decimals: 1, range: [8, 150] }
examples:
  - inputs: { volume: 1000, duration: 480, drop_factor: 15 }
    result: 31.3
    source: >-
      Worked separately, 15000 / 480. Agrees with the output of danielxmed/nobra_calculator (31.2).
    cross_checked: true
