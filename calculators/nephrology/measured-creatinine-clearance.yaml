format: 1
name: Measured creatinine clearance
variant: From a timed urine collection, not indexed to body surface area.
citation: Stevens LA, et al. N Engl J Med 2006;354:2473-2483.
medcalc_env: { formulas: [23, 201] }
inputs:
  urine_creatinine:
  urine_volume: { label: Volume of urine collected, unit: mL, range: [700, 2800], limits: [1, 30000], decimals: 0 }
  collection_time: { label: Length of the collection, unit: h, range: [24, 24], limits: [0.5, 72], decimals: 0, default: 24 }
  creatinine:
formula: urine_creatinine * urine_volume / (creatinine * collection_time * 60)
output: { label: Creatinine clearance, unit: mL/min, decimals: 1, range: [8, 150] }
examples:
  - inputs: { urine_creatinine: 80, urine_volume: 1500, creatinine: 1.3 }
    result: 64.1
    source: Worked separately, 120000 / (1.3 x 1440).
    cross_checked: false
