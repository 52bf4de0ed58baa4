format: 1
name: Injury Severity Score
variant: >-
  The squares of the three worst regions' Abbreviated Injury Scale grades. Any grade 6 makes it 75.
citation: Baker SP, et al. J Trauma 1974;14:187-196.
medcalc_env: { formulas: [268] }
inputs:
  head: { label: Worst AIS grade in the head and neck, range: [0, 5], limits: [0, 6], integer: true, default: 0 }
  face: { label: Worst AIS grade in the face, range: [0, 3], limits: [0, 6], integer: true, default: 0 }
  chest: { label: Worst AIS grade in the chest, range: [0, 5], limits: [0, 6], integer: true, default: 0 }
  abdomen: { label: Worst AIS grade in the abdomen and pelvic organs, range: [0, 5], limits: [0, 6], integer: true, default: 0 }
  extremities: { label: Worst AIS grade in the limbs and pelvic girdle, range: [0, 4], limits: [0, 6], integer: true, default: 0 }
  external: { label: Worst external AIS grade, range: [0, 2], limits: [0, 6], integer: true, default: 0 }
steps:
  - name: worst
    label: Highest grade
    formula: max(head, face, chest, abdomen, extremities, external)
  - name: upper_worst
    label: Highest of head, face and chest
    formula: max(head, face, chest)
  - name: upper_least
    label: Lowest of head, face and chest
    formula: min(head, face, chest)
  - name: upper_middle
    label: Middle of head, face and chest
    formula: head + face + chest - upper_worst - upper_least
  - name: lower_worst
    label: Highest of the other regions
    formula: max(abdomen, extremities, external)
  - name: lower_least
    label: Lowest of the other regions
    formula: min(abdomen, extremities, external)
  - name: lower_middle
    label: Middle of the other regions
    formula: abdomen + extremities + external - lower_worst - lower_least
  - name: second
    label: Second highest grade
    formula: max(min(upper_worst, lower_worst), upper_middle, lower_middle)
  - name: third
    label: Third highest grade
    formula: max(upper_least, lower_least, min(upper_worst, lower_middle), min(upper_middle, lower_worst))
points:
  - { label: Worst region, of: worst ** 2 }
  - { label: Second region, of: second ** 2 }
  - { label: Third region, of: third ** 2 }
formula: 'worst == 6 ? 75 : total'
output: { kind: integer, unit: points }
interpretation:
  '> 15': Major trauma
  else: Not major trauma
examples:
  - inputs: { head: 3, face: 1, chest: 4, abdomen: 2, extremities: 3, external: 1 }
    result: 34
    source: >-
      Worked separately, 16 + 9 + 9. medical-calc-mcp's code gives the same.
    cross_checked: true
