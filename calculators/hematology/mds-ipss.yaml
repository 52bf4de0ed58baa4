format: 1
name: International Prognostic Scoring System for myelodysplastic syndromes
variant: The 1997 system, with neutropenia below 1.8 × 10^9/L.
citation: Greenberg P, et al. Blood 1997;89:2079-2088.
medcalc_env: { scales: [52] }
inputs:
  marrow_blasts: { label: Bone marrow blasts, unit: '%', range: [0, 25], limits: [0, 30] }
  karyotype:
    label: Karyotype
    options:
      good: { label: 'normal, or -Y, del(5q) or del(20q) alone', value: 0 }
      intermediate: { label: 'another abnormality, neither complex nor of chromosome 7', value: 0.5 }
      poor: { label: 'three or more abnormalities, or one of chromosome 7', value: 1 }
  hemoglobin: { range: [6.5, 13] }
  neutrophils: { label: Absolute neutrophil count, unit: 10^9/L, range: [0.3, 4], limits: [0, 300], decimals: 1 }
  platelets: { range: [15, 250] }
steps:
  - name: cytopenias
    label: Number of cytopenias
    formula: (hemoglobin < 10) + (neutrophils < 1.8) + (platelets < 100)
points:
  - { of: marrow_blasts, bands: { '< 5': 0, '<= 10': 0.5, '<= 20': 1.5, else: 2 } }
  - { of: karyotype }
  - { label: Cytopenias, of: cytopenias, bands: { '>= 2': 0.5, else: 0 } }
output: { kind: decimal, decimals: 1 }
interpretation:
  '>= 2.5': High risk
  '>= 1.5': Intermediate-2 risk
  '>= 0.5': Intermediate-1 risk
  else: Low risk
examples:
  - inputs:
      marrow_blasts: 10
      karyotype: intermediate
      hemoglobin: 9
      neutrophils: 1.8
      platelets: 80
    result: 1.5
    source: >-
      Worked separately, 0.5 each for blasts, karyotype and two cytopenias. MedCalc-Env's point
      table gives the same.
    cross_checked: true
