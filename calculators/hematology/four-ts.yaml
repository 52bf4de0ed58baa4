format: 1
name: 4Ts score for heparin-induced thrombocytopenia
variant: The 2006 score, with onset counted on days 5 to 10.
citation: Lo GK, et al. J Thromb Haemost 2006;4:759-765.
medcalc_env: { scales: [22, 45] }
inputs:
  thrombocytopenia:
    label: Thrombocytopenia
    options:
      marked: { label: fall of more than 50% to a nadir of at least 20 × 10^9/L, value: 2 }
      moderate: { label: 'fall of 30 to 50%, or a nadir of 10 to 19 × 10^9/L', value: 1 }
      slight_or_extreme: { label: 'fall of less than 30%, or a nadir below 10 × 10^9/L', value: 0 }
  timing:
    label: Timing of the fall
    options:
      typical: { label: 'clearly on days 5 to 10, or within a day after heparin in the past 30 days', value: 2 }
      possible: { label: 'unclear, after day 10, or within a day after heparin 30 to 100 days ago', value: 1 }
      early: { label: before day 4 without recent heparin, value: 0 }
  thrombosis:
    label: Thrombosis or other sequelae
    options:
      confirmed: { label: 'new proven thrombosis, skin necrosis or a systemic reaction to a bolus', value: 2 }
      possible: { label: 'progressive, recurrent or suspected thrombosis, or red skin lesions', value: 1 }
      none: 0
  other_causes:
    label: Other causes of thrombocytopenia
    options:
      none: { label: none apparent, value: 2 }
      possible: 1
      definite: 0
points:
  - { of: thrombocytopenia }
  - { of: timing }
  - { of: thrombosis }
  - { of: other_causes }
interpretation:
  '>= 6': High probability
  '>= 4': Intermediate probability
  else: Low probability
examples:
  - inputs: { thrombocytopenia: marked, timing: typical, thrombosis: none, other_causes: possible }
    result: 5
    source: >-
      Worked separately, 2 + 2 + 0 + 1. medical-calc-mcp's code gives the same.
    cross_checked: true
