format: 1
name: PLASMIC score
variant: Severe ADAMTS13 deficiency in adults with thrombotic microangiopathy.
citation: Bendapudi PK, et al. Lancet Haematol 2017;4:e157-e164.
inputs:
  platelets: { range: [5, 90] }
  hemolysis: Reticulocytes above 2.5%, undetectable haptoglobin or indirect bilirubin above 2 mg/dL
  active_cancer: Cancer treated within the past year
  transplant: Previous solid-organ or stem-cell transplant
  mcv: { label: Mean corpuscular volume, unit: fL, range: [78, 102], limits: [40, 160], decimals: 0 }
  inr: { range: [0.9, 2.2] }
  creatinine:
points:
  - { of: platelets, bands: { '< 30': 1, else: 0 } }
  - { when: hemolysis, points: 1 }
  - { label: No active cancer, when: not active_cancer, points: 1 }
  - { label: No transplant, when: not transplant, points: 1 }
  - { of: mcv, bands: { '< 90': 1, else: 0 } }
  - { of: inr, bands: { '< 1.5': 1, else: 0 } }
  - { of: creatinine, bands: { '< 2': 1, else: 0 } }
interpretation:
  '>= 6': High risk
  '>= 5': Intermediate risk
  else: Low risk
examples:
  - inputs: { platelets: 18, hemolysis: true, mcv: 90, inr: 1.1, creatinine: 2 }
    result: 5
    source: Worked separately, 1 each for platelets, hemolysis, no cancer, no transplant and INR.
    cross_checked: false
