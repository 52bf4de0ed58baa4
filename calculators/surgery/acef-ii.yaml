format: 1
name: ACEF II score
variant: Additive. Emergency surgery adds 3, and each point of hematocrit below 36% adds 0.2.
citation: Ranucci M, et al. Eur Heart J 2018;39:2183-2189.
inputs:
  age: { range: [40, 88] }
  ejection_fraction:
  creatinine:
  emergency_surgery: Emergency surgery
  hematocrit:
formula: >-
  age / ejection_fraction + 2 * (creatinine > 2) + 3 * emergency_surgery + 0.2 * max(36 -
  hematocrit, 0)
output: { decimals: 2 }
examples:
  - inputs: { age: 70, ejection_fraction: 40, creatinine: 2.4, emergency_surgery: true, hematocrit: 31 }
    result: 7.75
    source: >-
      Worked separately, 1.75 + 2 + 3 + 1. Agrees with the output of danielxmed/nobra_calculator
      (7.75).
    cross_checked: true
