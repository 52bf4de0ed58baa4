format: 1
name: MELD-Na score
variant: The OPTN policy of 2016, with its bounds on each value, its rounding and its cap of 40.
citation: Kim WR, et al. N Engl J Med 2008;359:1018-1026; OPTN Policy 9.1 (January 2016).
medcalc_env: { formulas: [135] }
inputs:
  creatinine:
  bilirubin:
  inr:
  sodium: { range: [120, 142] }
  dialysis: Dialysis twice, or 24 hours of continuous hemodialysis, in the past week
steps:
  - { name: bounded_creatinine, formula: "dialysis ? 4 : clamp(creatinine, 1, 4)", unit: mg/dL }
  - name: meld
    label: MELD without sodium
    formula: >-
      10 * round(0.957 * ln(bounded_creatinine) + 0.378 * ln(max(bilirubin, 1))
      + 1.12 * ln(max(inr, 1)) + 0.643, 1)
  - { name: sodium_deficit, formula: "137 - clamp(sodium, 125, 137)", unit: mEq/L }
formula: "min(meld > 11 ? meld + 1.32 * sodium_deficit - 0.033 * meld * sodium_deficit : meld, 40)"
output: { kind: integer, unit: points }
examples:
  - inputs: { creatinine: 2, bilirubin: 4, inr: 1.8, sodium: 130 }
    result: 28
    source: Worked separately, MELD 2.489 rounds to 25, and 25 + 9.24 - 5.775 = 28.465.
    cross_checked: false
  - inputs: { creatinine: 1.64, bilirubin: 10.4, inr: 1, sodium: 131, dialysis: true }
    result: 31
    source: The reference code of MedCalc-Bench Verified 1.0.3, run on these inputs.
    cross_checked: true
