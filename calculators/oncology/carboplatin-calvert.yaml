format: 1
name: Carboplatin dose (Calvert)
variant: From a given GFR, not indexed to body surface area and not capped.
citation: Calvert AH, et al. J Clin Oncol 1989;7:1748-1756.
medcalc_env: { formulas: [243, 610] }
inputs:
  target_auc: { label: Target area under the curve, unit: mg·min/mL, range: [2, 7], limits: [0.5, 30], decimals: 0 }
  gfr: { label: Glomerular filtration rate, unit: mL/min, range: [25, 125], limits: [0, 250], decimals: 0 }
formula: target_auc * (gfr + 25)
output: { label: Dose, unit: mg, decimals: 0 }
examples:
  - inputs: { target_auc: 5, gfr: 82 }
    result: 535
    source: Worked separately, 5 x 107.
    cross_checked: false
