format: 1
name: Modified NUTRIC score
variant: The nine-point score, without interleukin-6. An APACHE II score of 28 takes the top band.
citation: Rahman A, et al. Clin Nutr 2016;35:158-162.
inputs:
  age:
  apache_ii: { label: APACHE II score, range: [5, 38], limits: [0, 71], integer: true }
  sofa: { label: SOFA score, range: [1, 16], limits: [0, 24], integer: true }
  comorbidities: { label: Number of comorbid illnesses, range: [0, 4], limits: [0, 30], integer: true }
  days_before_icu: { label: Time in hospital before intensive care, unit: days, range: [0, 4], limits: [0, 1000] }
points:
  - { of: age, bands: { '>= 75': 2, '>= 50': 1, else: 0 } }
  - { of: apache_ii, bands: { '>= 28': 3, '>= 20': 2, '>= 15': 1, else: 0 } }
  - { of: sofa, bands: { '>= 10': 2, '>= 6': 1, else: 0 } }
  - { of: comorbidities, bands: { '>= 2': 1, else: 0 } }
  - { of: days_before_icu, bands: { '>= 1': 1, else: 0 } }
interpretation:
  '>= 5': High nutritional risk
  else: Low nutritional risk
examples:
  - inputs: { age: 50, apache_ii: 28, sofa: 6, comorbidities: 2, days_before_icu: 1 }
    result: 7
    source: >-
      Worked separately, 1 + 3 + 1 + 1 + 1. medical-calc-mcp's code gives the same.
    cross_checked: true
