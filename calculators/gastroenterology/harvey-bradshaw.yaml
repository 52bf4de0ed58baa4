format: 1
name: Harvey-Bradshaw index
variant: The simple index of Crohn's disease activity, for the previous day.
citation: Harvey RF, Bradshaw JM. Lancet 1980;1:514.
inputs:
  wellbeing:
    label: General wellbeing
    options:
      very_well: 0
      slightly_below_par: 1
      poor: 2
      very_poor: 3
      terrible: 4
  pain:
    label: Abdominal pain
    options:
      none: 0
      mild: 1
      moderate: 2
      severe: 3
  liquid_stools: { label: Liquid stools in the day, range: [0, 10], limits: [0, 50], integer: true }
  mass:
    label: Abdominal mass
    options:
      none: 0
      dubious: 1
      definite: 2
      definite_and_tender: 3
  complications:
    label: Number of complications (arthralgia, uveitis, erythema nodosum, mouth ulcers, pyoderma gangrenosum, fissure, new fistula, abscess)
    range: [0, 3]
    limits: [0, 8]
    integer: true
points:
  - { of: wellbeing }
  - { of: pain }
  - { of: liquid_stools }
  - { of: mass }
  - { of: complications }
interpretation:
  '> 16': Severe
  '>= 8': Moderate
  '>= 5': Mild
  else: Remission
examples:
  - inputs: { wellbeing: poor, pain: mild, liquid_stools: 4, mass: dubious, complications: 1 }
    result: 9
    source: >-
      Worked separately, 2 + 1 + 4 + 1 + 1. nobra_calculator's code gives the same.
    cross_checked: true
