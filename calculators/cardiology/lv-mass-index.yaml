format: 1
name: Left ventricular mass index
variant: The cube formula with Devereux's correction, divided by body surface area.
citation: Devereux RB, et al. Am J Cardiol 1986;57:450-458.
medcalc_env: { formulas: [12, 547, 554, 555] }
inputs:
  lv_diastolic_diameter:
  septum: { label: Septal thickness at end-diastole, unit: cm, range: [0.6, 1.6], limits: [0.1, 6], decimals: 1 }
  posterior_wall:
  bsa:
steps:
  - name: lv_mass
    label: Left ventricular mass
    formula: >-
      0.8 * 1.04 * ((lv_diastolic_diameter + septum + posterior_wall) ** 3 - lv_diastolic_diameter
      ** 3) + 0.6
    unit: g
formula: lv_mass / bsa
output: { unit: g/m², decimals: 1, range: [40, 220] }
examples:
  - inputs: { lv_diastolic_diameter: 5, septum: 1.1, posterior_wall: 1, bsa: 1.9 }
    result: 102.3
    source: Worked separately, (0.832 x (357.911 - 125) + 0.6) / 1.9.
    cross_checked: false
