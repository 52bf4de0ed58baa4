format: 1
name: Padua prediction score
variant: Venous thromboembolism in medical inpatients.
citation: Barbar S, et al. J Thromb Haemost 2010;8:2450-2457.
inputs:
  age:
  bmi:
  previous_vte:
  active_cancer: Active cancer
  reduced_mobility: Bed rest for at least 3 days
  thrombophilia: Known thrombophilia
  trauma_or_surgery: Trauma or surgery within a month
  heart_or_respiratory_failure: Heart or respiratory failure
  infarction_or_stroke: Acute myocardial infarction or ischemic stroke
  infection_or_rheumatic: Acute infection or rheumatic disorder
  hormonal_treatment: Ongoing hormonal treatment
points:
  - { when: active_cancer, points: 3 }
  - { when: previous_vte, points: 3 }
  - { when: reduced_mobility, points: 3 }
  - { when: thrombophilia, points: 3 }
  - { when: trauma_or_surgery, points: 2 }
  - { of: age, bands: { '>= 70': 1, else: 0 } }
  - { of: bmi, bands: { '>= 30': 1, else: 0 } }
  - { when: heart_or_respiratory_failure, points: 1 }
  - { when: infarction_or_stroke, points: 1 }
  - { when: infection_or_rheumatic, points: 1 }
  - { when: hormonal_treatment, points: 1 }
interpretation:
  '>= 4': High risk
  else: Low risk
examples:
  - inputs: { age: 70, bmi: 30, reduced_mobility: true, infection_or_rheumatic: true }
    result: 6
    source: Worked separately, 3 for bed rest + 1 each for age, obesity and infection.
    cross_checked: false
