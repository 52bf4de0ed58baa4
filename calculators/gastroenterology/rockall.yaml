format: 1
name: Rockall score
variant: The complete score after endoscopy, 0 to 11.
citation: Rockall TA, et al. Gut 1996;38:316-321.
inputs:
  age:
  systolic_bp:
  heart_rate:
  comorbidity:
    label: Comorbidity
    options:
      none: { label: none of importance, value: 0 }
      major: { label: 'heart failure, ischemic heart disease or another major illness', value: 2 }
      organ_failure_or_cancer: { label: 'kidney failure, liver failure or disseminated cancer', value: 3 }
  diagnosis:
    label: Endoscopic diagnosis
    options:
      none_or_tear: { label: 'no lesion, or a Mallory-Weiss tear', value: 0 }
      other: { label: a benign lesion other than a Mallory-Weiss tear, value: 1 }
      malignancy: { label: cancer of the upper digestive tract, value: 2 }
  stigmata: Blood in the upper tract, an adherent clot, or a visible or spurting vessel
points:
  - { of: age, bands: { '>= 80': 2, '>= 60': 1, else: 0 } }
  - { label: Shock, of: 'systolic_bp < 100 ? 2 : heart_rate >= 100 ? 1 : 0' }
  - { of: comorbidity }
  - { of: diagnosis }
  - { when: stigmata, points: 2 }
examples:
  - inputs:
      age: 60
      systolic_bp: 100
      heart_rate: 100
      comorbidity: major
      diagnosis: other
      stigmata: true
    result: 7
    source: >-
      Worked separately, 1 for age + 1 for tachycardia + 2 + 1 + 2. medical-calc-mcp's code gives
      the same.
    cross_checked: true
