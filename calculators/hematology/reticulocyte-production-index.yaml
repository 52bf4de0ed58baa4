format: 1
name: Reticulocyte production index
variant: >-
  Corrected to a hematocrit of 45%. The maturation time is 1 day from a hematocrit of 35%, 1.5 from
  25%, 2 from 20%, and 2.5 below that.
citation: Hillman RS, Finch CA. Br J Haematol 1969;17:313-315.
medcalc_env: { formulas: [209, 388, 568, 576, 577] }
inputs:
  reticulocytes:
  hematocrit: { range: [14, 40] }
steps:
  - name: corrected
    label: Corrected reticulocyte count
    formula: reticulocytes * hematocrit / 45
    unit: '%'
  - name: maturation
    label: Maturation time
    formula: 'hematocrit >= 35 ? 1 : hematocrit >= 25 ? 1.5 : hematocrit >= 20 ? 2 : 2.5'
    unit: days
formula: corrected / maturation
output: { decimals: 2 }
examples:
  - inputs: { reticulocytes: 6, hematocrit: 22 }
    result: 1.47
    source: >-
      Worked separately, 6 x 22 / 45 / 2. Agrees with the output of danielxmed/nobra_calculator
      (1.47).
    cross_checked: true
