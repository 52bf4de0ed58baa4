format: 1
name: Absolute neutrophil count
variant: Segmented neutrophils and bands together.
citation: Freifeld AG, et al. Clin Infect Dis 2011;52:e56-e93.
medcalc_env: { formulas: [154, 567] }
inputs:
  wbc: { range: [0.8, 14] }
  segmented: { label: Segmented neutrophils, unit: '%', range: [10, 78], limits: [0, 100], decimals: 0 }
  bands: { label: Band forms, unit: '%', range: [0, 12], limits: [0, 100], decimals: 0, default: 0 }
constraints:
  - { rule: segmented + bands <= 100, message: 'with the bands, cannot exceed 100%' }
formula: 10 * wbc * (segmented + bands)
output: { label: ANC, unit: cells/µL, decimals: 0 }
examples:
  - inputs: { wbc: 2.4, segmented: 35, bands: 5 }
    result: 960
    source: >-
      Worked separately, 2400 x 0.4. Agrees with the output of danielxmed/nobra_calculator (960).
    cross_checked: true
