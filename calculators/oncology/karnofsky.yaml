format: 1
name: Karnofsky performance status
variant: The original scale, 0 to 100 in tens.
citation: >-
  Karnofsky DA, Burchenal JH. In MacLeod CM, ed. Evaluation of Chemotherapeutic Agents. Columbia
  University Press, 1949:191-205.
inputs:
  activity:
    label: Activity
    options:
      well: { label: no complaint or sign of disease, value: 100 }
      minor_symptoms: { label: normal activity with minor symptoms, value: 90 }
      with_effort: { label: normal activity takes effort, value: 80 }
      self_care: { label: self-caring but unable to work, value: 70 }
      occasional_help: { label: needs help now and then, value: 60 }
      frequent_help: { label: needs much help and frequent medical care, value: 50 }
      disabled: { label: 'disabled, needs special care', value: 40 }
      severely_disabled: { label: 'needs a hospital, though death is not near', value: 30 }
      very_sick: { label: 'very sick, needs active support in a hospital', value: 20 }
      moribund: 10
      dead: 0
points:
  - { of: activity }
examples:
  - inputs: { activity: self_care }
    result: 70
    source: Worked separately, self-care without work is 70.
    cross_checked: false
