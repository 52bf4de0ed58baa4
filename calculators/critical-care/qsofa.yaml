format: 1
name: Quick SOFA
variant: The Sepsis-3 bedside score. Altered mentation is a Glasgow Coma Scale score below 15.
citation: Seymour CW, et al. JAMA 2016;315:762-774.
inputs:
  respiratory_rate:
  systolic_bp:
  altered_mental_status:
points:
  - { of: respiratory_rate, bands: { '>= 22': 1, else: 0 } }
  - { of: systolic_bp, bands: { '<= 100': 1, else: 0 } }
  - { when: altered_mental_status, points: 1 }
interpretation:
  '>= 2': High risk of a poor outcome
  else: Not high risk
examples:
  - inputs: { respiratory_rate: 22, systolic_bp: 100 }
    result: 2
    source: >-
      Worked separately, 1 for breathing + 1 for pressure. medical-calc-mcp's code gives the same.
    cross_checked: true
