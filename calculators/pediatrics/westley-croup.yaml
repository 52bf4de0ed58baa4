format: 1
name: Westley croup score
variant: The original 17 points.
citation: Westley CR, et al. Am J Dis Child 1978;132:484-487.
inputs:
  consciousness:
    label: Child's consciousness
    options:
      normal: { label: 'normal, or asleep', value: 0 }
      disoriented: 5
  cyanosis:
    label: Cyanosis
    options:
      none: 0
      when_agitated: 4
      at_rest: 5
  stridor:
    label: Stridor
    options:
      none: 0
      when_agitated: 1
      at_rest: 2
  air_entry:
    label: Air entry
    options:
      normal: 0
      decreased: 1
      markedly_decreased: 2
  retractions:
    label: Retractions
    options:
      none: 0
      mild: 1
      moderate: 2
      severe: 3
points:
  - { of: consciousness }
  - { of: cyanosis }
  - { of: stridor }
  - { of: air_entry }
  - { of: retractions }
interpretation:
  '>= 12': Impending respiratory failure
  '>= 8': Severe
  '>= 3': Moderate
  else: Mild
examples:
  - inputs:
      consciousness: normal
      cyanosis: when_agitated
      stridor: at_rest
      air_entry: decreased
      retractions: moderate
    result: 9
    source: Worked separately, 4 + 2 + 1 + 2.
    cross_checked: false
