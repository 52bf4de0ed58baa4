format: 1
name: PHQ-9 depression score
variant: >-
  The sum of nine items, 0 to 27. Items are named by topic, and the questionnaire is not reproduced.
citation: Kroenke K, et al. J Gen Intern Med 2001;16:606-613.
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
  sleep:
    label: Disturbed sleep, over two weeks
    options:
      not_at_all: 0
      several_days: 1
      most_days: { label: more than half the days, value: 2 }
      nearly_every_day: 3
  energy:
    label: Fatigue, over two weeks
    options:
      not_at_all: 0
      several_days: 1
      most_days: { label: more than half the days, value: 2 }
      nearly_every_day: 3
  appetite:
    label: Changed appetite, over two weeks
    options:
      not_at_all: 0
      several_days: 1
      most_days: { label: more than half the days, value: 2 }
      nearly_every_day: 3
  self_worth:
    label: Guilt or worthlessness, over two weeks
    options:
      not_at_all: 0
      several_days: 1
      most_days: { label: more than half the days, value: 2 }
      nearly_every_day: 3
  concentration:
    label: Poor concentration, over two weeks
    options:
      not_at_all: 0
      several_days: 1
      most_days: { label: more than half the days, value: 2 }
      nearly_every_day: 3
  movement:
    label: Psychomotor slowing or agitation, over two weeks
    options:
      not_at_all: 0
      several_days: 1
      most_days: { label: more than half the days, value: 2 }
      nearly_every_day: 3
  self_harm:
    label: Thoughts of death or self-harm, over two weeks
    options:
      not_at_all: 0
      several_days: 1
      most_days: { label: more than half the days, value: 2 }
      nearly_every_day: 3
points:
  - { of: interest }
  - { of: mood }
  - { of: sleep }
  - { of: energy }
  - { of: appetite }
  - { of: self_worth }
  - { of: concentration }
  - { of: movement }
  - { of: self_harm }
interpretation:
  '>= 20': Severe
  '>= 15': Moderately severe
  '>= 10': Moderate
  '>= 5': Mild
  else: Minimal
examples:
  - inputs:
      interest: most_days
      mood: nearly_every_day
      sleep: several_days
      energy: most_days
      appetite: not_at_all
      self_worth: several_days
      concentration: several_days
      movement: not_at_all
      self_harm: not_at_all
    result: 10
    source: >-
      Worked separately, 2 + 3 + 1 + 2 + 1 + 1. MENTI's code gives the same.
    cross_checked: true
