format: 1
name: Albumin-bilirubin (ALBI) score
variant: The linear predictor, with bilirubin in µmol/L and albumin in g/L.
citation: Johnson PJ, et al. J Clin Oncol 2015;33:550-558.
inputs:
  bilirubin: { unit: µmol/L, range: [6, 90] }
  albumin: { unit: g/L, range: [22, 48] }
formula: 0.66 * log10(bilirubin) - 0.085 * albumin
output: { label: ALBI, decimals: 2 }
interpretation:
  '> -1.39': Grade 3
  '> -2.6': Grade 2
  else: Grade 1
examples:
  - inputs: { bilirubin: 34.2, albumin: 32 }
    result: -1.71
    source: >-
      Worked separately, 0.66 x log10(34.2) - 2.72. Agrees with the output of
      danielxmed/nobra_calculator (-1.708).
    cross_checked: true
