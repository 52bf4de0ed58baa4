format: 1
name: Glasgow-Blatchford bleeding score
variant: The urea bands (6.5, 8, 10 and 25 mmol/L) are written as urea nitrogen.
citation: Blatchford O, et al. Lancet 2000;356:1318-1321.
inputs:
  sex:
  bun:
  hemoglobin:
  systolic_bp: { range: [75, 160] }
  heart_rate: { range: [55, 135] }
  melena: Melena
  syncope: Syncope
  liver_disease: Liver disease
  heart_failure:
points:
  - { of: bun, bands: { '>= 70': 6, '>= 28': 4, '>= 22.4': 3, '>= 18.2': 2, else: 0 } }
  - of: hemoglobin
    label: Hemoglobin in a man
    when: sex == 'male'
    bands: { '< 10': 6, '< 12': 3, '< 13': 1, else: 0 }
  - of: hemoglobin
    label: Hemoglobin in a woman
    when: sex == 'female'
    bands: { '< 10': 6, '< 12': 1, else: 0 }
  - { of: systolic_bp, bands: { '< 90': 3, '< 100': 2, '< 110': 1, else: 0 } }
  - { label: Pulse 100 or over, when: heart_rate >= 100, points: 1 }
  - { when: melena, points: 1 }
  - { when: syncope, points: 2 }
  - { when: liver_disease, points: 2 }
  - { when: heart_failure, points: 2 }
examples:
  - inputs: { sex: male, bun: 8 mmol/L, hemoglobin: 11.2, systolic_bp: 104, heart_rate: 100, melena: true }
    result: 9
    source: Worked separately, 3 + 3 + 1 + 1 + 1.
    cross_checked: false
  - inputs: { sex: female, bun: 31, hemoglobin: 9.7, systolic_bp: 116, heart_rate: 62, melena: true, heart_failure: true }
    result: 13
    source: The reference code of MedCalc-Bench Verified 1.0.3, run on these inputs.
    cross_checked: true
