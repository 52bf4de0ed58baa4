format: 1
name: FeverPAIN score
variant: The five-item score.
citation: Little P, et al. BMJ 2013;347:f5806.
medcalc_env: { scales: [77] }
inputs:
  fever: Fever in the past 24 hours
  purulent_tonsils: Purulent tonsils
  rapid_attendance: Seen within 3 days of onset
  inflamed_tonsils: Severely inflamed tonsils
  cough_and_coryza_absent: { label: Absence of cough and coryza, type: boolean, optional: false }
points:
  - { when: fever, points: 1 }
  - { when: purulent_tonsils, points: 1 }
  - { when: rapid_attendance, points: 1 }
  - { when: inflamed_tonsils, points: 1 }
  - { when: cough_and_coryza_absent, points: 1 }
examples:
  - inputs: { fever: true, rapid_attendance: true, inflamed_tonsils: true, cough_and_coryza_absent: false }
    result: 3
    source: Worked separately, 1 + 1 + 1.
    cross_checked: false
  - inputs: { rapid_attendance: true, cough_and_coryza_absent: false }
    result: 1
    source: The reference code of MedCalc-Bench Verified 1.0.3, run on these inputs.
    cross_checked: true
