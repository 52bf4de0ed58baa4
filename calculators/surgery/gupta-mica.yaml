format: 1
name: Gupta risk of perioperative infarction or cardiac arrest
variant: >-
  The NSQIP logistic model for 30 days, with coefficients to two decimals. Creatinine is raised
  above 1.5 mg/dL.
citation: Gupta PK, et al. Circulation 2011;124:381-387.
inputs:
  age:
  functional_status:
    label: Functional status
    options:
      independent: 0
      partially_dependent: 0.65
      totally_dependent: 1.03
  asa_class: { label: ASA physical status class, range: [2, 4], limits: [1, 5], integer: true }
  creatinine: { range: [0.6, 2.6], optional: true }
  procedure:
    label: Procedure
    options:
      anorectal: -0.16
      aortic: 1.6
      bariatric: -0.25
      brain: 1.4
      breast: -1.61
      cardiac: 1.01
      ear_nose_throat: 0.71
      foregut: { label: 'foregut, liver, pancreas or bile duct', value: 1.39 }
      gallbladder: { label: 'gallbladder, appendix, adrenal or spleen', value: 0.59 }
      hernia: 0
      intestinal: 1.14
      thyroid: { label: thyroid or parathyroid, value: 0.18 }
      gynecologic: { label: obstetric or gynecologic, value: 0.76 }
      orthopedic: 0.8
      other_abdominal: 1.13
      peripheral_vascular: 0.86
      skin: 0.54
      spine: 0.21
      thoracic: { label: 'thoracic, not esophageal', value: 0.4 }
      vein: -1.09
      urologic: -0.26
steps:
  - name: asa_term
    label: Term for the ASA class
    formula: "asa_class == 1 ? -5.17 : asa_class == 2 ? -3.29 : asa_class == 3 ? -1.92 : asa_class == 4 ? -0.95 : 0"
  - name: renal_term
    label: Term for creatinine
    formula: "not given(creatinine) ? -0.1 : creatinine > 1.5 ? 0.61 : 0"
  - name: logit
    label: Log odds
    formula: "-5.25 + 0.02 * age + functional_status + asa_term + renal_term + procedure"
formula: 100 / (1 + exp(-logit))
output: { label: Risk within 30 days, unit: '%', decimals: 2, range: [0.2, 30] }
examples:
  - inputs:
      age: 70
      functional_status: partially_dependent
      asa_class: 4
      creatinine: 2
      procedure: intestinal
    result: 8.32
    source: >-
      Worked separately, log odds of -5.25 + 1.4 + 0.65 - 0.95 + 0.61 + 1.14 = -2.4. MENTI's code
      gives the same.
    cross_checked: true
