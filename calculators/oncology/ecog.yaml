format: 1
name: ECOG performance status
variant: Grades 0 to 5 of the Eastern Cooperative Oncology Group.
citation: Oken MM, et al. Am J Clin Oncol 1982;5:649-655.
inputs:
  activity:
    label: Activity
    options:
      unrestricted: { label: as active as before the illness, value: 0 }
      light_work: { label: manages light work but nothing strenuous, value: 1 }
      self_care: { label: 'cannot work, but is self-caring and up for more than half the day', value: 2 }
      mostly_resting: { label: 'partly self-caring, in a bed or chair for more than half the day', value: 3 }
      bedbound: { label: 'never out of a bed or chair, with no self-care', value: 4 }
      dead: 5
points:
  - { of: activity }
examples:
  - inputs: { activity: self_care }
    result: 2
    source: Worked separately, self-care without work is grade 2.
    cross_checked: false
