format: 1
name: Total iron deficit (Ganzoni)
variant: >-
  For 35 kg and above, with 500 mg for stores, and a target of 15 g/dL unless another is given.
citation: Ganzoni AM. Schweiz Med Wochenschr 1970;100:301-303.
inputs:
  weight: { limits: [35, 650] }
  hemoglobin: { range: [6, 11.5] }
  target_hemoglobin: { from: hemoglobin, label: Target hemoglobin, range: [12, 15], default: 15 }
constraints:
  - { rule: hemoglobin <= target_hemoglobin, message: cannot be above the target }
formula: 2.4 * weight * (target_hemoglobin - hemoglobin) + 500
output: { label: Iron deficit, unit: mg, decimals: 0 }
examples:
  - inputs: { weight: 65, hemoglobin: 8.5 }
    result: 1514
    source: >-
      Worked separately, 156 x 6.5 + 500. Agrees with the output of danielxmed/nobra_calculator
      (1514).
    cross_checked: true
