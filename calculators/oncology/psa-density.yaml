format: 1
name: PSA density
variant: With the prostate's volume as an ellipsoid, pi / 6 times its three diameters.
citation: Benson MC, et al. J Urol 1992;147:815-816.
medcalc_env: { formulas: [616, 623] }
inputs:
  psa: { label: Prostate-specific antigen, unit: ng/mL, range: [2, 20], limits: [0, 20000], decimals: 1 }
  length: { label: Prostate length, unit: cm, range: [3.2, 6], limits: [1, 15], decimals: 1 }
  width: { label: Prostate width, unit: cm, range: [3.8, 6.2], limits: [1, 15], decimals: 1 }
  depth: { label: Prostate anteroposterior diameter, unit: cm, range: [2.5, 5], limits: [1, 15], decimals: 1 }
steps:
  - { name: volume, label: Prostate volume, formula: pi / 6 * length * width * depth, unit: mL }
formula: psa / volume
output: { unit: ng/mL/cm³, decimals: 3 }
examples:
  - inputs: { psa: 7.2, length: 4.5, width: 5, depth: 3.6 }
    result: 0.17
    source: Worked separately, 7.2 / (81 x pi / 6).
    cross_checked: false
