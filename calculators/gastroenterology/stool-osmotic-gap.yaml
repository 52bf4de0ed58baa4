format: 1
name: Stool osmotic gap
variant: With the stool's osmolality taken as 290 mOsm/kg.
citation: Eherer AJ, Fordtran JS. Gastroenterology 1992;103:545-551.
medcalc_env: { formulas: [531] }
inputs:
  stool_sodium: { label: Stool sodium, unit: mEq/L, range: [15, 105], limits: [0, 250], decimals: 0, analyte: sodium }
  stool_potassium: { label: Stool potassium, unit: mEq/L, range: [10, 45], limits: [0, 250], decimals: 0, analyte: potassium }
formula: 290 - 2 * (stool_sodium + stool_potassium)
output: { unit: mOsm/kg, decimals: 0 }
interpretation:
  '> 125': Osmotic diarrhea
  '>= 50': Indeterminate
  else: Secretory diarrhea
examples:
  - inputs: { stool_sodium: 35, stool_potassium: 22 }
    result: 176
    source: Worked separately, 290 - 114.
    cross_checked: false
