format: 1
name: Diameter stenosis
variant: Against the normal lumen; for the carotid, that of the distal internal carotid (NASCET).
citation: NASCET Collaborators. N Engl J Med 1991;325:445-453.
medcalc_env: { formulas: [22, 546, 559] }
inputs:
  narrowest_diameter: { label: Narrowest lumen diameter, unit: mm, range: [0.6, 3.5], limits: [0, 40], decimals: 1 }
  normal_diameter: { label: Normal lumen diameter, unit: mm, range: [3.6, 6.5], limits: [0.5, 50], decimals: 1 }
constraints:
  - { rule: narrowest_diameter <= normal_diameter, message: cannot be above the normal diameter }
formula: 100 * (1 - narrowest_diameter / normal_diameter)
output: { unit: '%', decimals: 1 }
examples:
  - inputs: { narrowest_diameter: 1.4, normal_diameter: 5 }
    result: 72
    source: Worked separately, 100 x 3.6 / 5.
    cross_checked: false
