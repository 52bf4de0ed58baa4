format: 1
name: Spherical equivalent
variant: The sphere plus half of the cylinder.
citation: Elkington AR, Frank HJ, Greaney MJ. Clinical Optics, 3rd ed. Blackwell, 1999.
medcalc_env: { formulas: [581] }
inputs:
  sphere: { label: Sphere, unit: diopters, range: [-8, 5], limits: [-40, 30], decimals: 0 }
  cylinder: { label: Cylinder, unit: diopters, range: [-4, -0.5], limits: [-20, 20], decimals: 1 }
formula: sphere + cylinder / 2
output: { unit: diopters, decimals: 2 }
examples:
  - inputs: { sphere: -2.25, cylinder: -1.5 }
    result: -3
    source: Worked separately, -2.25 - 0.75.
    cross_checked: false
