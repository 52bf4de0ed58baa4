format: 1
name: Plasma volume (Nadler)
variant: Nadler's blood volume for adults, times one less the venous hematocrit.
citation: Nadler SB, Hidalgo JU, Bloch T. Surgery 1962;51:224-232.
medcalc_env: { formulas: [65, 571, 572] }
inputs:
  sex:
  height:
  weight:
  hematocrit:
steps:
  - name: blood_volume
    label: Blood volume
    formula: >-
      sex == 'male' ? 366.9 * (height / 100) ** 3 + 32.19 * weight + 604.1 : 356.1 * (height / 100)
      ** 3 + 33.08 * weight + 183.3
    unit: mL
formula: blood_volume * (1 - hematocrit / 100)
output: { label: Plasma volume, unit: mL, decimals: 0 }
examples:
  - inputs: { sex: male, height: 180, weight: 80, hematocrit: 44 }
    result: 2979
    source: >-
      Worked separately, 1000 x (0.3669 x 5.832 + 0.03219 x 80 + 0.6041) x 0.56. Agrees with the
      output of danielxmed/nobra_calculator (2978.7).
    cross_checked: true
  - inputs: { sex: female, height: 160, weight: 58, hematocrit: 38 }
    result: 2208
    source: >-
      Worked separately, 1000 x (0.3561 x 4.096 + 0.03308 x 58 + 0.1833) x 0.62. Agrees with the
      output of danielxmed/nobra_calculator (2207.5).
    cross_checked: true
