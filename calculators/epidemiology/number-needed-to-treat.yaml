format: 1
name: Number needed to treat
variant: The reciprocal of the absolute risk reduction, not rounded up.
citation: Laupacis A, Sackett DL, Roberts RS. N Engl J Med 1988;318:1728-1733.
medcalc_env: { formulas: [72] }
inputs:
  control_risk: { label: Event rate without treatment, unit: '%', range: [8, 45], limits: [0, 100], decimals: 1 }
  treated_risk: { label: Event rate with treatment, unit: '%', range: [2, 30], limits: [0, 100], decimals: 1 }
constraints:
  - { rule: treated_risk < control_risk, message: must be below the rate without treatment }
steps:
  - { name: risk_reduction, label: Absolute risk reduction, formula: control_risk - treated_risk, unit: '%' }
formula: 100 / risk_reduction
output: { label: NNT, decimals: 1, range: [2, 100] }
examples:
  - inputs: { control_risk: 18, treated_risk: 11.5 }
    result: 15.4
    source: Worked separately, 1 / 0.065.
    cross_checked: false
