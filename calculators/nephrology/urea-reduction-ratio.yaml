format: 1
name: Urea reduction ratio
variant: Over one hemodialysis session.
citation: Owen WF, et al. N Engl J Med 1993;329:1001-1006.
medcalc_env: { formulas: [78] }
inputs:
  pre_bun: { from: bun, label: BUN before dialysis, range: [50, 100] }
  post_bun: { from: bun, label: BUN after dialysis, range: [13, 34] }
constraints:
  - { rule: post_bun < pre_bun, message: must be below the value before dialysis }
formula: 100 * (pre_bun - post_bun) / pre_bun
output: { unit: '%', decimals: 1 }
examples:
  - inputs: { pre_bun: 72, post_bun: 23 }
    result: 68.1
    source: Worked separately, 100 x 49 / 72.
    cross_checked: false
