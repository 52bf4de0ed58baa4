format: 1
name: Mentzer index
variant: Mean corpuscular volume in fL over the red cell count in millions a microliter.
citation: Mentzer WC. Lancet 1973;1:882.
medcalc_env: { formulas: [570] }
inputs:
  mcv: { label: Mean corpuscular volume, unit: fL, range: [56, 79], limits: [35, 170], decimals: 0 }
  rbc: { range: [3.4, 6.5] }
formula: mcv / rbc
output: { decimals: 1 }
interpretation:
  '> 13': Suggests iron deficiency
  '< 13': Suggests thalassemia trait
  else: Indeterminate
examples:
  - inputs: { mcv: 66, rbc: 5.8 }
    result: 11.4
    source: >-
      Worked separately, 66 / 5.8. Agrees with the output of danielxmed/nobra_calculator (11.4).
    cross_checked: true
