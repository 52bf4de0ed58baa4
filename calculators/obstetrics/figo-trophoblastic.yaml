format: 1
name: FIGO risk score for gestational trophoblastic neoplasia
variant: The FIGO 2000 score, without blood group. A value on a limit takes the higher band.
citation: FIGO Oncology Committee. Int J Gynaecol Obstet 2002;77:285-287.
medcalc_env: { scales: [55] }
inputs:
  age: { range: [18, 50] }
  antecedent:
    label: Antecedent pregnancy
    options:
      mole: 0
      abortion: 1
      term: 2
    only_for: female
  interval: { label: Time since that pregnancy ended, unit: months, range: [1, 18], limits: [0, 480] }
  hcg: { label: Serum hCG before treatment, unit: IU/L, range: [300, 160000], limits: [0, 20000000] }
  tumor_size: { label: Largest tumor, unit: cm, range: [1, 7], limits: [0, 40], decimals: 1 }
  site:
    label: Worst site of metastasis
    options:
      none: 0
      lung: 0
      spleen_or_kidney: 1
      gastrointestinal: 2
      liver_or_brain: 4
  metastases: { label: Number of metastases, range: [0, 10], limits: [0, 500], integer: true }
  failed_chemotherapy:
    label: Previous failed chemotherapy
    options:
      none: 0
      one_drug: 2
      two_or_more_drugs: 4
constraints:
  - rule: (metastases == 0) == (site == 'none')
    message: must be 0 when there is no site of metastasis, and only then
points:
  - { of: age, bands: { '>= 40': 1, else: 0 } }
  - { of: antecedent }
  - { of: interval, bands: { '>= 13': 4, '>= 7': 2, '>= 4': 1, else: 0 } }
  - { of: hcg, bands: { '>= 100000': 4, '>= 10000': 2, '>= 1000': 1, else: 0 } }
  - { of: tumor_size, bands: { '>= 5': 2, '>= 3': 1, else: 0 } }
  - { of: site }
  - { of: metastases, bands: { '> 8': 4, '>= 5': 2, '>= 1': 1, else: 0 } }
  - { of: failed_chemotherapy }
interpretation:
  '>= 7': High risk
  else: Low risk
examples:
  - inputs:
      age: 40
      antecedent: abortion
      interval: 7
      hcg: 25000
      tumor_size: 3
      site: lung
      metastases: 4
      failed_chemotherapy: none
    result: 8
    source: >-
      Worked separately, 1 + 1 + 2 + 2 + 1 + 0 + 1. MedCalc-Env's point table gives the same.
    cross_checked: true
