format: 1
name: Nugent score
variant: Bacterial vaginosis from the mean counts in an oil-immersion field of a Gram stain.
citation: Nugent RP, et al. J Clin Microbiol 1991;29:297-301.
medcalc_env: { scales: [58] }
inputs:
  lactobacilli:
    label: Large Gram-positive rods in a field
    options:
      none: 4
      rare: { label: fewer than 1, value: 3 }
      few: { label: 1 to 4, value: 2 }
      moderate: { label: 5 to 30, value: 1 }
      many: { label: more than 30, value: 0 }
    only_for: female
  gardnerella:
    label: Small Gram-variable or Gram-negative rods in a field
    options:
      none: 0
      rare: { label: fewer than 1, value: 1 }
      few: { label: 1 to 4, value: 2 }
      moderate: { label: 5 to 30, value: 3 }
      many: { label: more than 30, value: 4 }
  curved_rods:
    label: Curved Gram-variable rods in a field
    options:
      none: 0
      rare: { label: fewer than 1, value: 1 }
      few: { label: 1 to 4, value: 1 }
      moderate: { label: 5 to 30, value: 2 }
      many: { label: more than 30, value: 2 }
points:
  - { of: lactobacilli }
  - { of: gardnerella }
  - { of: curved_rods }
interpretation:
  '>= 7': Bacterial vaginosis
  '>= 4': Intermediate
  else: Normal
examples:
  - inputs: { lactobacilli: rare, gardnerella: many, curved_rods: few }
    result: 8
    source: >-
      Worked separately, 3 + 4 + 1. MedCalc-Env's point table gives the same.
    cross_checked: true
