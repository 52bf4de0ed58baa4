format: 1
name: Apfel score for postoperative nausea and vomiting
variant: The simplified score, one point for each of four factors.
citation: Apfel CC, et al. Anesthesiology 1999;91:693-700.
inputs:
  sex:
  smoker:
  previous_sickness: Previous motion sickness or postoperative nausea
  opioids: Postoperative opioids
points:
  - { label: Female sex, when: sex == 'female', points: 1 }
  - { label: Does not smoke, when: not smoker, points: 1 }
  - { when: previous_sickness, points: 1 }
  - { when: opioids, points: 1 }
examples:
  - inputs: { sex: female, opioids: true }
    result: 3
    source: >-
      Worked separately, 1 each for sex, not smoking and opioids. medical-calc-mcp's code gives the
      same.
    cross_checked: true
