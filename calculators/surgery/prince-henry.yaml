format: 1
name: Prince Henry pain score
variant: Grades 0 to 4 after chest or abdominal surgery.
citation: Pybus DA, Torda TA. Br J Anaesth 1982;54:1259-1262.
medcalc_env: { scales: [65] }
inputs:
  pain:
    label: Pain
    options:
      none: { label: 'none, even on coughing', value: 0 }
      coughing: { label: only on coughing, value: 1 }
      deep_breathing: { label: on deep breathing but not at rest, value: 2 }
      mild_at_rest: 3
      severe_at_rest: 4
points:
  - { of: pain }
examples:
  - inputs: { pain: deep_breathing }
    result: 2
    source: >-
      Worked separately, pain on deep breathing alone is grade 2. MedCalc-Env's point table gives
      the same.
    cross_checked: true
