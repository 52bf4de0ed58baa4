format: 1
name: LRINEC score for necrotizing fasciitis
variant: The original 13-point score, with its limits in SI units.
citation: Wong CH, et al. Crit Care Med 2004;32:1535-1541.
inputs:
  crp:
  wbc: { range: [5, 32] }
  hemoglobin:
  sodium:
  creatinine: { unit: µmol/L, range: [50, 280] }
  glucose: { unit: mmol/L, range: [4, 18] }
points:
  - { of: crp, bands: { '>= 150': 4, else: 0 } }
  - { of: wbc, bands: { '> 25': 2, '>= 15': 1, else: 0 } }
  - { of: hemoglobin, bands: { '< 11': 2, '<= 13.5': 1, else: 0 } }
  - { of: sodium, bands: { '< 135': 2, else: 0 } }
  - { of: creatinine, bands: { '> 141': 2, else: 0 } }
  - { of: glucose, bands: { '> 10': 1, else: 0 } }
interpretation:
  '>= 8': High risk
  '>= 6': Intermediate risk
  else: Low risk, which does not exclude it
examples:
  - inputs: { crp: 150, wbc: 25, hemoglobin: 13.5, sodium: 135, creatinine: 180, glucose: 8 }
    result: 8
    source: >-
      Worked separately, 4 + 1 + 1 + 2 for creatinine. nobra_calculator's code gives the same.
    cross_checked: true
