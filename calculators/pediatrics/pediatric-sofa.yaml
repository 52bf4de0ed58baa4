format: 1
name: Pediatric SOFA score
variant: >-
  Matics and Sanchez-Pinto's score, with oxygenation from PaO2 and not from saturation. Doses are in
  µg/kg/min.
citation: Matics TJ, Sanchez-Pinto LN. JAMA Pediatr 2017;171:e172352.
inputs:
  age_months: { label: Child's age, unit: months, range: [1, 210], limits: [0, 264] }
  pao2:
  fio2:
  respiratory_support: Respiratory support
  platelets:
  bilirubin:
  mean_arterial_pressure: { range: [40, 90] }
  vasoactive:
    label: Vasoactive infusion
    options:
      none: 0
      low: { label: 'dopamine up to 5, or any dobutamine', value: 2 }
      medium: { label: 'dopamine above 5, or epinephrine or norepinephrine up to 0.1', value: 3 }
      high: { label: 'dopamine above 15, or epinephrine or norepinephrine above 0.1', value: 4 }
  gcs:
  creatinine: { range: [0.2, 2.8], decimals: 1 }
steps:
  - { name: months, label: Completed months, formula: floor(age_months) }
  - { name: pf_ratio, label: PaO2/FiO2, formula: 100 * pao2 / fio2 }
  - name: lowest_normal
    label: Lowest normal pressure for age
    formula: "months < 1 ? 46 : months < 12 ? 55 : months < 24 ? 60 : months < 60 ? 62 : months < 144 ? 65 : months <= 216 ? 67 : 70"
points:
  - label: Oxygenation with support
    of: pf_ratio
    when: respiratory_support
    bands: { '< 100': 4, '< 200': 3, '< 300': 2, '< 400': 1, else: 0 }
  - label: Oxygenation without support
    of: pf_ratio
    when: not respiratory_support
    bands: { '< 300': 2, '< 400': 1, else: 0 }
  - { of: platelets, bands: { '< 20': 4, '< 50': 3, '< 100': 2, '< 150': 1, else: 0 } }
  - { of: bilirubin, bands: { '>= 12': 4, '>= 6': 3, '>= 2': 2, '>= 1.2': 1, else: 0 } }
  - { label: Circulation, of: 'max(vasoactive, mean_arterial_pressure < lowest_normal ? 1 : 0)' }
  - { of: gcs, bands: { '< 6': 4, '< 10': 3, '< 13': 2, '< 15': 1, else: 0 } }
  - of: creatinine
    when: months < 1
    bands: { '>= 1.6': 4, '>= 1.2': 3, '>= 1': 2, '>= 0.8': 1, else: 0 }
  - of: creatinine
    when: 1 <= months < 12
    bands: { '>= 1.2': 4, '>= 0.8': 3, '>= 0.5': 2, '>= 0.3': 1, else: 0 }
  - of: creatinine
    when: 12 <= months < 24
    bands: { '>= 1.5': 4, '>= 1.1': 3, '>= 0.6': 2, '>= 0.4': 1, else: 0 }
  - of: creatinine
    when: 24 <= months < 60
    bands: { '>= 2.3': 4, '>= 1.6': 3, '>= 0.9': 2, '>= 0.6': 1, else: 0 }
  - of: creatinine
    when: 60 <= months < 144
    bands: { '>= 2.6': 4, '>= 1.8': 3, '>= 1.1': 2, '>= 0.7': 1, else: 0 }
  - of: creatinine
    when: 144 <= months <= 216
    bands: { '>= 4.2': 4, '>= 2.9': 3, '>= 1.7': 2, '>= 1': 1, else: 0 }
  - of: creatinine
    when: months > 216
    bands: { '>= 5': 4, '>= 3.5': 3, '>= 2': 2, '>= 1.2': 1, else: 0 }
examples:
  - inputs:
      age_months: 30
      pao2: 75
      fio2: 50
      respiratory_support: true
      platelets: 100
      bilirubin: 1.2
      mean_arterial_pressure: 61
      vasoactive: none
      gcs: 12
      creatinine: 0.9
    result: 10
    source: >-
      Worked separately, 3 + 1 + 1 + 1 + 2 + 2. medical-calc-mcp's code gives the same.
    cross_checked: true
