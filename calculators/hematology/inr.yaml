format: 1
name: International normalized ratio
variant: The prothrombin ratio, raised to the reagent's sensitivity index.
citation: Kirkwood TB. Thromb Haemost 1983;49:238-244.
medcalc_env: { formulas: [375, 384, 562] }
inputs:
  prothrombin_time:
  normal_time: { from: prothrombin_time, label: Mean normal prothrombin time, range: [11, 13.5] }
  isi: { label: International sensitivity index, range: [0.9, 1.7], limits: [0.5, 3.5], decimals: 2 }
formula: (prothrombin_time / normal_time) ** isi
output: { label: INR, decimals: 2 }
examples:
  - inputs: { prothrombin_time: 24, normal_time: 12, isi: 1.3 }
    result: 2.46
    source: Worked separately, 2^1.3.
    cross_checked: false
