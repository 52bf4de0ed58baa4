format: 1
name: Simplified Acute Physiology Score II
variant: >-
  The points, not the predicted mortality, from the worst values of the first 24 hours. Oxygenation
  counts only during ventilation or CPAP.
citation: Le Gall JR, et al. JAMA 1993;270:2957-2963.
medcalc_env: { scales: [60] }
inputs:
  age:
  heart_rate:
  systolic_bp:
  temperature:
  gcs:
  ventilated: Mechanical ventilation or CPAP
  pao2: { optional: true }
  fio2: { optional: true }
  urine_output:
  bun:
  sodium:
  potassium:
  bicarbonate:
  bilirubin:
  wbc:
  chronic_disease:
    label: Chronic disease
    options:
      none: 0
      metastatic_cancer: 9
      hematologic_malignancy: 10
      aids: { label: AIDS, value: 17 }
  admission:
    label: Type of admission
    options:
      scheduled_surgical: 0
      medical: 6
      unscheduled_surgical: 8
points:
  - { of: age, bands: { '< 40': 0, '< 60': 7, '< 70': 12, '< 75': 15, '< 80': 16, else: 18 } }
  - { of: heart_rate, bands: { '< 40': 11, '< 70': 2, '< 120': 0, '< 160': 4, else: 7 } }
  - { of: systolic_bp, bands: { '< 70': 13, '< 100': 5, '< 200': 0, else: 2 } }
  - { of: temperature, bands: { '>= 39': 3, else: 0 } }
  - { of: gcs, bands: { '< 6': 26, '< 9': 13, '< 11': 7, '< 14': 5, else: 0 } }
  - label: PaO2/FiO2
    of: 100 * pao2 / fio2
    when: ventilated
    bands: { '< 100': 11, '< 200': 9, else: 6 }
  - { of: urine_output, bands: { '< 500': 11, '< 1000': 4, else: 0 } }
  - { of: bun, bands: { '< 28': 0, '< 84': 6, else: 10 } }
  - { of: sodium, bands: { '< 125': 5, '< 145': 0, else: 1 } }
  - { of: potassium, bands: { '< 3': 3, '< 5': 0, else: 3 } }
  - { of: bicarbonate, bands: { '< 15': 6, '< 20': 3, else: 0 } }
  - { of: bilirubin, bands: { '< 4': 0, '< 6': 4, else: 9 } }
  - { of: wbc, bands: { '< 1': 12, '< 20': 0, else: 3 } }
  - { of: chronic_disease }
  - { of: admission }
examples:
  - inputs:
      age: 70
      heart_rate: 120
      systolic_bp: 100
      temperature: 39
      gcs: 13
      ventilated: true
      pao2: 80
      fio2: 40
      urine_output: 500
      bun: 40
      sodium: 145
      potassium: 5
      bicarbonate: 20
      bilirubin: 4
      wbc: 12
      chronic_disease: none
      admission: medical
    result: 57
    source: >-
      Worked separately, 15 + 4 + 0 + 3 + 5 + 6 + 4 + 6 + 1 + 3 + 0 + 4 + 0 + 0 + 6. MedCalc-Env's
      point table gives the same.
    cross_checked: true
