format: 1
name: Biologically effective dose
variant: The linear-quadratic model, without repopulation.
citation: Fowler JF. Br J Radiol 1989;62:679-694.
medcalc_env: { formulas: [629] }
inputs:
  fractions: { label: Number of fractions, range: [5, 35], limits: [1, 100], integer: true }
  fraction_dose: { label: Dose in each fraction, unit: Gy, range: [1.8, 6], limits: [0.1, 100], decimals: 1 }
  alpha_beta: { label: Alpha/beta ratio, unit: Gy, range: [2, 10], limits: [0.5, 30], decimals: 0 }
formula: fractions * fraction_dose * (1 + fraction_dose / alpha_beta)
output: { label: BED, unit: Gy, decimals: 1, range: [20, 180] }
examples:
  - inputs: { fractions: 20, fraction_dose: 2.75, alpha_beta: 10 }
    result: 70.1
    source: Worked separately, 55 x 1.275.
    cross_checked: false
