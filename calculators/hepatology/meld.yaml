format: 1
name: MELD score (original)
variant: >-
  As UNOS used it until 2016, without sodium or cause. Values below 1 count as 1, creatinine is
  capped at 4 mg/dL (and is 4 on dialysis), and the score is rounded and capped at 40.
citation: Kamath PS, et al. Hepatology 2001;33:464-470.
medcalc_env: { formulas: [73, 106] }
inputs:
  bilirubin:
  inr:
  creatinine:
  dialysis: Dialysis twice, or 24 hours of continuous hemodialysis, in the past week
steps:
  - name: bounded_creatinine
    label: Creatinine entered
    formula: 'dialysis ? 4 : clamp(creatinine, 1, 4)'
    unit: mg/dL
formula: >-
  min(9.57 * ln(bounded_creatinine) + 3.78 * ln(max(bilirubin, 1)) + 11.2 * ln(max(inr, 1)) + 6.43,
  40)
output: { label: MELD, unit: points, decimals: 0, kind: integer }
examples:
  - inputs: { bilirubin: 2, inr: 1, creatinine: 2 }
    result: 16
    source: >-
      Worked separately, 13.35 x ln(2) + 6.43. Agrees with a test case of
      openEHR/gdl-guideline-models (16).
    cross_checked: true
  - inputs: { bilirubin: 0.8, inr: 1.9, creatinine: 1.2, dialysis: true }
    result: 27
    source: >-
      Worked separately, 9.57 x ln(4) + 11.2 x ln(1.9) + 6.43. Agrees with the output of
      danielxmed/nobra_calculator (27).
    cross_checked: true
