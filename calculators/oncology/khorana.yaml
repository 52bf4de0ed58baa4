format: 1
name: Khorana score
variant: >-
  Venous thromboembolism during outpatient chemotherapy, with the original list of cancer sites.
citation: Khorana AA, et al. Blood 2008;111:4902-4907.
inputs:
  site:
    label: Site of the cancer
    options:
      stomach: 2
      pancreas: 2
      lung: 1
      lymphoma: 1
      gynecologic: 1
      bladder: 1
      testis: 1
      other: 0
  platelets: { range: [120, 520] }
  hemoglobin:
  erythropoietin: Treatment with a red cell growth factor
  wbc: { range: [3, 16] }
  bmi:
points:
  - { of: site }
  - { of: platelets, bands: { '>= 350': 1, else: 0 } }
  - { label: Anemia or a growth factor, when: hemoglobin < 10 or erythropoietin, points: 1 }
  - { of: wbc, bands: { '> 11': 1, else: 0 } }
  - { of: bmi, bands: { '>= 35': 1, else: 0 } }
interpretation:
  '>= 3': High risk
  '>= 1': Intermediate risk
  else: Low risk
examples:
  - inputs: { site: pancreas, platelets: 350, hemoglobin: 10, wbc: 11, bmi: 35 }
    result: 4
    source: >-
      Worked separately, 2 for site + 1 for platelets + 1 for body mass. nobra_calculator's code
      gives the same.
    cross_checked: true
