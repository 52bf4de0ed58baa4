format: 1
name: Kt/V (Daugirdas)
variant: Single pool, by the second-generation logarithmic formula.
citation: Daugirdas JT. J Am Soc Nephrol 1993;4:1205-1213.
medcalc_env: { formulas: [500] }
inputs:
  pre_bun: { from: bun, label: BUN before dialysis, range: [50, 100] }
  post_bun: { from: bun, label: BUN after dialysis, range: [13, 34] }
  duration: { label: Length of the session, unit: h, range: [3, 5], limits: [0.5, 12], decimals: 1 }
  ultrafiltration: { label: Fluid removed, unit: L, range: [0.5, 4], limits: [0, 12], decimals: 1 }
  weight: { label: Weight after dialysis }
constraints:
  - { rule: post_bun < pre_bun, message: must be below the value before dialysis }
steps:
  - { name: ratio, label: Ratio of BUN after to before, formula: post_bun / pre_bun }
formula: -ln(ratio - 0.008 * duration) + (4 - 3.5 * ratio) * ultrafiltration / weight
output: { label: Kt/V, decimals: 2, range: [0.7, 2.2] }
examples:
  - inputs: { pre_bun: 70, post_bun: 21, duration: 4, ultrafiltration: 2.5, weight: 72 }
    result: 1.42
    source: >-
      Worked separately, -ln(0.268) + 2.95 x 2.5 / 72. Agrees with the output of
      danielxmed/nobra_calculator (1.419).
    cross_checked: true
