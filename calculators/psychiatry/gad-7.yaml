format: 1
name: GAD-7 anxiety score
variant: >-
  The sum of seven items, 0 to 21. Items are named by topic, and the questionnaire is not
  reproduced.
citation: Spitzer RL, et al. Arch Intern Med 2006;166:1092-1097.
inputs:
  nervousness:
    label: Nervousness, over two weeks
    options:
      not_at_all: 0
      several_days: 1
      most_days: { label: more than half the days, value: 2 }
      nearly_every_day: 3
  uncontrolled_worry:
    label: Uncontrollable worry, over two weeks
    options:
      not_at_all: 0
      several_days: 1
      most_days: { label: more than half the days, value: 2 }
      nearly_every_day: 3
  excessive_worry:
    label: Worry about many things, over two weeks
    options:
      not_at_all: 0
      several_days: 1
      most_days: { label: more than half the days, value: 2 }
      nearly_every_day: 3
  tension:
    label: Inability to relax, over two weeks
    options:
      not_at_all: 0
      several_days: 1
      most_days: { label: more than half the days, value: 2 }
      nearly_every_day: 3
  restlessness:
    label: Restlessness, over two weeks
    options:
      not_at_all: 0
      several_days: 1
      most_days: { label: more than half the days, value: 2 }
      nearly_every_day: 3
  irritability:
    label: Irritability, over two weeks
    options:
      not_at_all: 0
      several_days: 1
      most_days: { label: more than half the days, value: 2 }
      nearly_every_day: 3
  dread:
    label: Dread, over two weeks
    options:
      not_at_all: 0
      several_days: 1
      most_days: { label: more than half the days, value: 2 }
      nearly_every_day: 3
points:
  - { of: nervousness }
  - { of: uncontrolled_worry }
  - { of: excessive_worry }
  - { of: tension }
  - { of: restlessness }
  - { of: irritability }
  - { of: dread }
interpretation:
  '>= 15': Severe
  '>= 10': Moderate
  '>= 5': Mild
  else: Minimal
examples:
  - inputs:
      nervousness: nearly_every_day
      uncontrolled_worry: most_days
      excessive_worry: most_days
      tension: several_days
      restlessness: not_at_all
      irritability: several_days
      dread: not_at_all
    result: 9
    source: >-
      Worked separately, 3 + 2 + 2 + 1 + 1. MENTI's code gives the same.
    cross_checked: true
