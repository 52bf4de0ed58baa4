format: 1
name: PHQ-2 depression screen
variant: >-
  The sum of two items, 0 to 6. Items are named by topic, and the questionnaire is not reproduced.
citation: Kroenke K, et al. Med Care 2003;41:1284-1292.
inputs:
  interest:
    label: Loss of interest or pleasure, over two weeks
    options:
      not_at_all: 0
      several_days: 1
      most_days: { label: more than half the days, value: 2 }
      nearly_every_day: 3
  mood:
    label: Low mood, over two weeks
    options:
      not_at_all: 0
      several_days: 1
      most_days: { label: more than half the days, value: 2 }
      nearly_every_day: 3
points:
  - { of: interest }
  - { of: mood }
interpretation:
  '>= 3': Positive screen
  else: Negative screen
examples:
  - inputs: { interest: several_days, mood: nearly_every_day }
    result: 4
    source: Worked separately, 1 + 3.
    cross_checked: false
