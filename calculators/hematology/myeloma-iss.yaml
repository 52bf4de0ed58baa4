format: 1
name: International Staging System for multiple myeloma
variant: The 2005 stages 1 to 3, without the genetics and LDH of the revised system.
citation: Greipp PR, et al. J Clin Oncol 2005;23:3412-3420.
medcalc_env: { scales: [51] }
inputs:
  beta2_microglobulin: { label: Serum β2-microglobulin, unit: mg/L, range: [1.5, 8], limits: [0.1, 150], decimals: 1 }
  albumin: { range: [2.5, 4.8] }
points:
  - label: Stage
    of: "beta2_microglobulin >= 5.5 ? 3 : beta2_microglobulin < 3.5 and albumin >= 3.5 ? 1 : 2"
examples:
  - inputs: { beta2_microglobulin: 3.5, albumin: 4 }
    result: 2
    source: >-
      Worked separately, 3.5 mg/L is too high for stage 1 and too low for stage 3.
      nobra_calculator's code gives the same.
    cross_checked: true
