format: 1
name: Aortic valve area (continuity equation)
variant: With velocity-time integrals and a circular outflow tract.
citation: Baumgartner H, et al. J Am Soc Echocardiogr 2009;22:1-23.
medcalc_env: { formulas: [556] }
inputs:
  lvot_diameter: { label: Left ventricular outflow tract diameter, unit: cm, range: [1.8, 2.5], limits: [0.3, 4.5], decimals: 1 }
  lvot_vti: { label: Outflow tract velocity-time integral, unit: cm, range: [14, 28], limits: [2, 80], decimals: 0 }
  aortic_vti: { label: Aortic valve velocity-time integral, unit: cm, range: [35, 120], limits: [3, 250], decimals: 0 }
steps:
  - { name: lvot_area, label: Outflow tract area, formula: pi * (lvot_diameter / 2) ** 2, unit: cm² }
formula: lvot_area * lvot_vti / aortic_vti
output: { label: Aortic valve area, unit: cm², decimals: 2, range: [0.4, 3] }
examples:
  - inputs: { lvot_diameter: 2.2, lvot_vti: 20, aortic_vti: 90 }
    result: 0.84
    source: Worked separately, pi x 1.21 x 20 / 90.
    cross_checked: false
