format: 1
name: Serum-ascites albumin gradient
variant: From samples taken on the same day.
citation: Runyon BA, et al. Ann Intern Med 1992;117:215-220.
medcalc_env: { formulas: [237] }
inputs:
  albumin: { range: [2.2, 4.2] }
  ascites_albumin: { label: Ascitic fluid albumin, unit: g/dL, range: [0.3, 2.6], limits: [0, 7], decimals: 1, analyte: albumin }
formula: albumin - ascites_albumin
output: { label: SAAG, unit: g/dL, decimals: 1, range: [0.3, 3.2], analyte: albumin }
interpretation:
  '>= 1.1': Portal hypertension is likely
  else: Portal hypertension is unlikely
examples:
  - inputs: { albumin: 5.5, ascites_albumin: 4.4 }
    result: 1.1
    source: >-
      Worked separately, 5.5 - 4.4. Agrees with a test case of openEHR/gdl-guideline-models (1.1).
    cross_checked: true
