format: 1
name: Lille model
variant: >-
  After seven days of corticosteroids, with the prothrombin time in seconds. Renal insufficiency is
  a creatinine above 1.3 mg/dL.
citation: Louvet A, et al. Hepatology 2007;45:1348-1354.
inputs:
  age: { range: [28, 70] }
  albumin: { label: Albumin on day 0, unit: g/L, range: [18, 36] }
  initial_bilirubin: { from: bilirubin, label: Bilirubin on day 0, unit: µmol/L, range: [100, 450] }
  day_7_bilirubin: { from: bilirubin, label: Bilirubin on day 7, unit: µmol/L, range: [60, 450] }
  creatinine:
  prothrombin_time:
steps:
  - name: r
    label: R
    formula: >-
      3.19 - 0.101 * age + 0.147 * albumin + 0.0165 * (initial_bilirubin - day_7_bilirubin) - 0.206
      * (creatinine > 1.3) - 0.0065 * initial_bilirubin - 0.0096 * prothrombin_time
formula: 1 / (1 + exp(r))
output: { label: Lille score, decimals: 3, range: [0.02, 0.98] }
interpretation:
  '>= 0.45': Not responding to corticosteroids
  else: Responding to corticosteroids
examples:
  - inputs: { age: 30, albumin: 20, initial_bilirubin: 94.05, day_7_bilirubin: 59.85, creatinine: 1, prothrombin_time: 18 }
    result: 0.053
    source: >-
      Worked separately, 1 / (1 + exp(3.19 - 3.03 + 2.94 + 0.5643 - 0.611325 - 0.1728)). Agrees with
      the R of 2.8785 in a test case of openEHR/gdl-guideline-models (0.053).
    cross_checked: true
