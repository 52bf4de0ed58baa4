format: 1
name: Brighton Pediatric Early Warning Score
variant: >-
  Monaghan's three domains. Oxygen counts within the respiratory domain; nebulizers or vomiting add
  two points once.
citation: Monaghan A. Paediatr Nurs 2005;17:32-35.
inputs:
  behavior:
    label: Child's behavior
    options:
      playing: { label: playing or appropriate, value: 0 }
      sleeping: 1
      irritable: 2
      lethargic: { label: 'lethargic, confused or less responsive to pain', value: 3 }
  cardiovascular:
    label: Child's circulation
    options:
      pink: { label: 'pink, or refill in 1 to 2 seconds', value: 0 }
      pale: { label: 'pale, or refill in 3 seconds', value: 1 }
      gray: { label: 'gray, refill in 4 seconds, or pulse 20 above normal', value: 2 }
      mottled: { label: 'gray and mottled, refill in 5 seconds or more, pulse 30 above normal, or bradycardia', value: 3 }
  respiratory:
    label: Child's breathing
    options:
      normal: 0
      mild: { label: 'rate over 10 above normal, accessory muscles, or 30% oxygen', value: 1 }
      moderate: { label: 'rate over 20 above normal, retractions, or 40% oxygen', value: 2 }
      severe: { label: 'rate 5 below normal with retractions or grunting, or 50% oxygen', value: 3 }
  nebulizers_or_vomiting: Nebulizers every 15 minutes, or persistent vomiting after surgery
points:
  - { of: behavior }
  - { of: cardiovascular }
  - { of: respiratory }
  - { when: nebulizers_or_vomiting, points: 2 }
examples:
  - inputs: { behavior: irritable, cardiovascular: pale, respiratory: moderate }
    result: 5
    source: Worked separately, 2 + 1 + 2.
    cross_checked: false
