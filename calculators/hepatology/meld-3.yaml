format: 1
name: MELD 3.0
variant: >-
  For adults, as OPTN applies it. Bilirubin, INR and creatinine below 1 count as 1; creatinine is
  capped at 3 mg/dL (and is 3 on dialysis); sodium is held to 125-137 and albumin to 1.5-3.5. The
  score is rounded and capped at 40.
citation: Kim WR, et al. Gastroenterology 2021;161:1887-1895.
inputs:
  sex:
  bilirubin:
  inr:
  creatinine:
  sodium:
  albumin:
  dialysis: Dialysis twice, or 24 hours of continuous hemodialysis, in the past week
steps:
  - { name: log_bilirubin, label: Log of bilirubin, formula: 'ln(max(bilirubin, 1))' }
  - { name: log_creatinine, label: Log of creatinine, formula: 'ln(dialysis ? 3 : clamp(creatinine, 1, 3))' }
  - { name: low_sodium, label: Sodium below 137, formula: '137 - clamp(sodium, 125, 137)', unit: mEq/L }
  - { name: low_albumin, label: Albumin below 3.5, formula: '3.5 - clamp(albumin, 1.5, 3.5)', unit: g/dL }
formula: >-
  min(1.33 * (sex == 'female') + 4.56 * log_bilirubin + 0.82 * low_sodium - 0.24 * low_sodium *
  log_bilirubin + 9.09 * ln(max(inr, 1)) + 11.14 * log_creatinine + 1.85 * low_albumin - 1.83 *
  low_albumin * log_creatinine + 6, 40)
output: { label: MELD 3.0, unit: points, decimals: 0, kind: integer }
examples:
  - inputs: { sex: female, bilirubin: 2, inr: 2, creatinine: 0.2, sodium: 130, albumin: 3 }
    result: 22
    source: >-
      Worked separately, 1.33 + (4.56 - 1.68 + 9.09) x ln(2) + 5.74 + 0.925 + 6. Agrees with a test
      case of openEHR/gdl-guideline-models (22).
    cross_checked: true
  - inputs: { sex: male, bilirubin: 6, inr: 1.5, creatinine: 2.2, sodium: 122, albumin: 2.5 }
    result: 32
    source: >-
      Worked separately, (4.56 - 2.88) x ln(6) + 9.84 + 9.09 x ln(1.5) + (11.14 - 1.83) x ln(2.2) +
      1.85 + 6.
    cross_checked: false
