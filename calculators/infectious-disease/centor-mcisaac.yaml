format: 1
name: Centor score (McIsaac)
variant: McIsaac's modification for age, derived from 3 years. A total of -1 or 5 is left as it is.
citation: McIsaac WJ, et al. CMAJ 1998;158:75-83.
medcalc_env: { scales: [43] }
inputs:
  age: { range: [3, 65] }
  temperature: { range: [36.4, 39.8] }
  tonsillar_exudate: Tonsillar swelling or exudate
  tender_cervical_nodes: Tender or swollen anterior cervical nodes
  cough_absent: { label: Absence of cough, type: boolean, optional: false }
points:
  - { of: age, bands: { '>= 45': -1, '>= 15': 0, '>= 3': 1, else: 0 } }
  - { label: Temperature above 38 °C, when: temperature > 38, points: 1 }
  - { when: tonsillar_exudate, points: 1 }
  - { when: tender_cervical_nodes, points: 1 }
  - { when: cough_absent, points: 1 }
examples:
  - inputs: { age: 14, temperature: 38.4, cough_absent: true }
    result: 3
    source: Worked separately, 1 each for age, fever and no cough.
    cross_checked: false
  - inputs: { age: 11, temperature: 39.4, tonsillar_exudate: true, cough_absent: false }
    result: 3
    source: The reference code of MedCalc-Bench Verified 1.0.3, run on these inputs.
    cross_checked: true
