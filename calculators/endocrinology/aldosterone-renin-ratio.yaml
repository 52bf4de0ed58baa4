format: 1
name: Aldosterone/renin ratio
variant: Aldosterone in ng/dL over plasma renin activity in ng/mL/h.
citation: Funder JW, et al. J Clin Endocrinol Metab 2016;101:1889-1916.
medcalc_env: { formulas: [430] }
inputs:
  aldosterone: { label: Plasma aldosterone, unit: ng/dL, range: [4, 45], limits: [0.1, 1000], decimals: 1, analyte: aldosterone }
  renin_activity: { label: Plasma renin activity, unit: ng/mL/h, range: [0.2, 4], limits: [0.01, 200], decimals: 1 }
formula: aldosterone / renin_activity
output: { decimals: 1 }
examples:
  - inputs: { aldosterone: 22, renin_activity: 0.4 }
    result: 55
    source: Worked separately, 22 / 0.4.
    cross_checked: false
