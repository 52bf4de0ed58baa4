format: 1
name: Revised Cardiac Risk Index
variant: The original six predictors.
citation: Lee TH, et al. Circulation 1999;100:1043-1049.
inputs:
  creatinine: { label: Preoperative creatinine, range: [0.5, 3.2] }
  high_risk_surgery: High-risk surgery (intraperitoneal, intrathoracic or suprainguinal vascular)
  ischemic_heart_disease: Ischemic heart disease
  heart_failure:
  stroke_or_tia:
  insulin_treatment: Preoperative treatment with insulin
points:
  - { label: Creatinine above 2 mg/dL, when: creatinine > 2, points: 1 }
  - { when: high_risk_surgery, points: 1 }
  - { when: ischemic_heart_disease, points: 1 }
  - { when: heart_failure, points: 1 }
  - { when: stroke_or_tia, points: 1 }
  - { when: insulin_treatment, points: 1 }
examples:
  - inputs: { creatinine: 2, high_risk_surgery: true, insulin_treatment: true }
    result: 2
    source: Worked separately, 1 each for surgery and insulin; a creatinine of 2 is not above 2.
    cross_checked: false
  - inputs: { creatinine: 1.86, high_risk_surgery: true }
    result: 1
    source: The reference code of MedCalc-Bench Verified 1.0.3, run on these inputs.
    cross_checked: true
