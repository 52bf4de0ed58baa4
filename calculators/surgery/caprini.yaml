format: 1
name: Caprini score for venous thromboembolism
variant: The 2005 model.
citation: Caprini JA. Dis Mon 2005;51:70-78.
inputs:
  age:
  bmi: { optional: true }
  surgery:
    label: Planned surgery
    default: none
    options:
      none: 0
      minor: 1
      major: { label: major (over 45 minutes), value: 2 }
      laparoscopic: { label: laparoscopic (over 45 minutes), value: 2 }
      arthroscopic: 2
      arthroplasty: { label: elective major lower extremity arthroplasty, value: 5 }
  mobility:
    label: Mobility
    default: normal
    options:
      normal: 0
      bed_rest: { label: on bed rest, value: 1 }
      confined: { label: confined to bed for over 72 hours, value: 2 }
  recent_major_surgery: Major surgery in the past month
  recent_heart_failure: Congestive heart failure in the past month
  recent_sepsis: Sepsis in the past month
  recent_pneumonia: Serious lung disease, including pneumonia, in the past month
  varicose_veins: Varicose veins
  swollen_legs: Swollen legs
  inflammatory_bowel_disease: Inflammatory bowel disease
  acute_myocardial_infarction: Acute myocardial infarction
  copd: Chronic obstructive pulmonary disease
  hormone_use: { label: Oral contraceptives or hormone replacement, type: boolean, only_for: female }
  pregnant_or_postpartum: { label: Pregnancy or delivery in the past month, type: boolean, only_for: female }
  adverse_pregnancy_history: { label: Past unexplained stillbirth or recurrent miscarriage or preterm birth with toxemia or growth restriction, type: boolean, only_for: female }
  plaster_cast: Immobilizing plaster cast in the past month
  central_venous_access: Central venous access
  malignancy: Present or previous malignancy
  previous_vte:
  family_thrombosis: Family history of thrombosis
  factor_v_leiden: Factor V Leiden
  prothrombin_20210a: Prothrombin 20210A
  elevated_homocysteine: Elevated serum homocysteine
  lupus_anticoagulant: Lupus anticoagulant
  anticardiolipin_antibody: Elevated anticardiolipin antibody
  heparin_induced_thrombocytopenia: Heparin-induced thrombocytopenia
  other_thrombophilia: Another congenital or acquired thrombophilia
  recent_fracture: Hip, pelvis or leg fracture in the past month
  recent_stroke: Stroke in the past month
  multiple_trauma: Multiple trauma in the past month
  spinal_cord_injury: Acute spinal cord injury with paralysis in the past month
points:
  - { of: age, bands: { '>= 75': 3, '>= 61': 2, '>= 41': 1, else: 0 } }
  - { label: BMI above 25, when: given(bmi) and bmi > 25, points: 1 }
  - { of: surgery }
  - { of: mobility }
  - { when: recent_major_surgery, points: 1 }
  - { when: recent_heart_failure, points: 1 }
  - { when: recent_sepsis, points: 1 }
  - { when: recent_pneumonia, points: 1 }
  - { when: varicose_veins, points: 1 }
  - { when: swollen_legs, points: 1 }
  - { when: inflammatory_bowel_disease, points: 1 }
  - { when: acute_myocardial_infarction, points: 1 }
  - { when: copd, points: 1 }
  - { when: hormone_use, points: 1 }
  - { when: pregnant_or_postpartum, points: 1 }
  - { when: adverse_pregnancy_history, points: 1 }
  - { when: plaster_cast, points: 2 }
  - { when: central_venous_access, points: 2 }
  - { when: malignancy, points: 2 }
  - { when: previous_vte, points: 3 }
  - { when: family_thrombosis, points: 3 }
  - { when: factor_v_leiden, points: 3 }
  - { when: prothrombin_20210a, points: 3 }
  - { when: elevated_homocysteine, points: 3 }
  - { when: lupus_anticoagulant, points: 3 }
  - { when: anticardiolipin_antibody, points: 3 }
  - { when: heparin_induced_thrombocytopenia, points: 3 }
  - { when: other_thrombophilia, points: 3 }
  - { when: recent_fracture, points: 5 }
  - { when: recent_stroke, points: 5 }
  - { when: multiple_trauma, points: 5 }
  - { when: spinal_cord_injury, points: 5 }
examples:
  - inputs: { age: 61, bmi: 31, surgery: laparoscopic, malignancy: true, previous_vte: true }
    result: 10
    source: Worked separately, 2 + 1 + 2 + 2 + 3.
    cross_checked: false
  - inputs: { age: 36, bmi: 30.5, surgery: arthroplasty, mobility: bed_rest, inflammatory_bowel_disease: true, lupus_anticoagulant: true }
    result: 11
    source: The reference code of MedCalc-Bench Verified 1.0.3, run on these inputs.
    cross_checked: true
