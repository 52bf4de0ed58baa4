format: 1
name: Centor score
variant: The original four criteria, without McIsaac's points for age.
citation: Centor RM, et al. Med Decis Making 1981;1:239-246.
medcalc_env: { scales: [76] }
inputs:
  exudate: Tonsillar exudate
  tender_nodes: Swollen, tender anterior cervical nodes
  fever: History of fever
  cough: Cough
points:
  - { when: exudate, points: 1 }
  - { when: tender_nodes, points: 1 }
  - { when: fever, points: 1 }
  - { label: No cough, when: not cough, points: 1 }
examples:
  - inputs: { exudate: true, fever: true }
    result: 3
    source: >-
      Worked separately, 1 each for exudate, fever and no cough. medical-calc-mcp's code gives the
      same.
    cross_checked: true
