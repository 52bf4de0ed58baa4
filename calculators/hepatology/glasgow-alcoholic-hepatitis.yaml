format: 1
name: Glasgow alcoholic hepatitis score
variant: The original score, 5 to 12, in SI units.
citation: Forrest EH, et al. Gut 2005;54:1174-1179.
inputs:
  age: { range: [28, 75] }
  wbc:
  urea: { range: [2, 14] }
  inr:
  bilirubin: { unit: µmol/L, range: [80, 450] }
points:
  - { of: age, bands: { '>= 50': 2, else: 1 } }
  - { of: wbc, bands: { '>= 15': 2, else: 1 } }
  - { of: urea, bands: { '>= 5': 2, else: 1 } }
  - { of: inr, bands: { '> 2': 3, '>= 1.5': 2, else: 1 } }
  - { of: bilirubin, bands: { '> 250': 3, '>= 125': 2, else: 1 } }
interpretation:
  '>= 9': Poor prognosis
  else: Better prognosis
examples:
  - inputs: { age: 50, wbc: 12, urea: 5, inr: 2, bilirubin: 250 }
    result: 9
    source: >-
      Worked separately, 2 + 1 + 2 + 2 + 2. nobra_calculator's code gives the same.
    cross_checked: true
