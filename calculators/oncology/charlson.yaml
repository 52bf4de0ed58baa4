format: 1
name: Charlson Comorbidity Index
variant: The original weights, with a point for each decade from 50 years, up to 4.
citation: Charlson ME, et al. J Chronic Dis 1987;40:373-383.
inputs:
  age: { range: [35, 92] }
  liver_disease_severity:
    label: Liver disease
    default: none
    options:
      none: 0
      mild: 1
      moderate_to_severe: 3
  diabetes_severity:
    label: Diabetes
    default: none
    options:
      none: { label: none or diet-controlled, value: 0 }
      uncomplicated: 1
      end_organ_damage: { label: with end-organ damage, value: 2 }
  solid_tumor:
    label: Solid tumor
    default: none
    options:
      none: 0
      localized: 2
      metastatic: 6
  myocardial_infarction: Previous myocardial infarction
  heart_failure:
  peripheral_vascular_disease: Peripheral vascular disease
  stroke_or_tia:
  dementia: Dementia
  chronic_pulmonary_disease: Chronic pulmonary disease
  connective_tissue_disease: Connective tissue disease
  peptic_ulcer_disease: Peptic ulcer disease
  hemiplegia: Hemiplegia
  chronic_kidney_disease: Moderate to severe chronic kidney disease
  leukemia: Leukemia
  lymphoma: Lymphoma
  aids: AIDS
points:
  - { of: age, bands: { '>= 80': 4, '>= 70': 3, '>= 60': 2, '>= 50': 1, else: 0 } }
  - { of: liver_disease_severity }
  - { of: diabetes_severity }
  - { of: solid_tumor }
  - { when: myocardial_infarction, points: 1 }
  - { when: heart_failure, points: 1 }
  - { when: peripheral_vascular_disease, points: 1 }
  - { when: stroke_or_tia, points: 1 }
  - { when: dementia, points: 1 }
  - { when: chronic_pulmonary_disease, points: 1 }
  - { when: connective_tissue_disease, points: 1 }
  - { when: peptic_ulcer_disease, points: 1 }
  - { when: hemiplegia, points: 2 }
  - { when: chronic_kidney_disease, points: 2 }
  - { when: leukemia, points: 2 }
  - { when: lymphoma, points: 2 }
  - { when: aids, points: 6 }
examples:
  - inputs: { age: 70, diabetes_severity: end_organ_damage, heart_failure: true, lymphoma: true }
    result: 8
    source: Worked separately, 3 + 2 + 1 + 2.
    cross_checked: false
  - inputs: { age: 85, diabetes_severity: end_organ_damage, solid_tumor: localized, peptic_ulcer_disease: true, chronic_kidney_disease: true }
    result: 11
    source: The reference code of MedCalc-Bench Verified 1.0.3, run on these inputs.
    cross_checked: true
