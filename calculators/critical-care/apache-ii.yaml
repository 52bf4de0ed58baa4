format: 1
name: APACHE II score
variant: The original score. Oxygenation is the A-a gradient when FiO2 is 50% or more, and PaO2 below that.
citation: Knaus WA, et al. Crit Care Med 1985;13:818-829.
inputs:
  age:
  temperature:
  mean_arterial_pressure:
  heart_rate:
  respiratory_rate:
  fio2:
  pao2: { optional: true }
  aa_gradient: { label: Alveolar-arterial oxygen gradient, unit: mmHg, range: [100, 580], limits: [-50, 760], optional: true }
  ph:
  sodium:
  potassium:
  creatinine:
  hematocrit:
  wbc:
  gcs:
  admission:
    label: Type of admission
    optional: true
    options: { nonoperative: 5, emergency_surgery: 5, elective_surgery: 2 }
  acute_renal_failure: Acute renal failure
  chronic_organ_failure: Severe chronic organ insufficiency or immunocompromise
points:
  - of: temperature
    bands: { '>= 41': 4, '>= 39': 3, '>= 38.5': 1, '>= 36': 0, '>= 34': 1, '>= 32': 2, '>= 30': 3, else: 4 }
  - of: mean_arterial_pressure
    bands: { '>= 160': 4, '>= 130': 3, '>= 110': 2, '>= 70': 0, '>= 50': 2, else: 4 }
  - of: heart_rate
    bands: { '>= 180': 4, '>= 140': 3, '>= 110': 2, '>= 70': 0, '>= 55': 2, '>= 40': 3, else: 4 }
  - of: respiratory_rate
    bands: { '>= 50': 4, '>= 35': 3, '>= 25': 1, '>= 12': 0, '>= 10': 1, '>= 6': 2, else: 4 }
  - { of: aa_gradient, when: fio2 >= 50, bands: { '>= 500': 4, '>= 350': 3, '>= 200': 2, else: 0 } }
  - { of: pao2, when: fio2 < 50, bands: { '> 70': 0, '> 60': 1, '>= 55': 3, else: 4 } }
  - of: ph
    bands: { '>= 7.7': 4, '>= 7.6': 3, '>= 7.5': 1, '>= 7.33': 0, '>= 7.25': 2, '>= 7.15': 3, else: 4 }
  - of: sodium
    bands: { '>= 180': 4, '>= 160': 3, '>= 155': 2, '>= 150': 1, '>= 130': 0, '>= 120': 2, '>= 111': 3, else: 4 }
  - of: potassium
    bands: { '>= 7': 4, '>= 6': 3, '>= 5.5': 1, '>= 3.5': 0, '>= 3': 1, '>= 2.5': 2, else: 4 }
  - { of: creatinine, bands: { '>= 3.5': 4, '>= 2': 3, '>= 1.5': 2, '>= 0.6': 0, else: 2 } }
  - of: creatinine
    label: Creatinine again, in acute renal failure
    when: acute_renal_failure
    bands: { '>= 3.5': 4, '>= 2': 3, '>= 1.5': 2, '>= 0.6': 0, else: 2 }
  - of: hematocrit
    bands: { '>= 60': 4, '>= 50': 2, '>= 46': 1, '>= 30': 0, '>= 20': 2, else: 4 }
  - { of: wbc, bands: { '>= 40': 4, '>= 20': 2, '>= 15': 1, '>= 3': 0, '>= 1': 2, else: 4 } }
  - { label: Glasgow Coma Scale, of: 15 - gcs }
  - { of: age, bands: { '>= 75': 6, '>= 65': 5, '>= 55': 3, '>= 45': 2, else: 0 } }
  - { label: Chronic health, when: chronic_organ_failure, of: admission }
examples:
  - inputs: { age: 66, temperature: 39.2, mean_arterial_pressure: 65, heart_rate: 120, respiratory_rate: 28, fio2: 60, aa_gradient: 360, ph: 7.3, sodium: 134, potassium: 5.6, creatinine: 2.4, hematocrit: 28, wbc: 18, gcs: 12, acute_renal_failure: true, chronic_organ_failure: true, admission: elective_surgery }
    result: 33
    source: Worked separately, 3 + 2 + 2 + 1 + 3 + 2 + 0 + 1 + 6 + 2 + 1 + 3 + 5 + 2.
    cross_checked: false
  - inputs: { age: 52, temperature: 40.4, mean_arterial_pressure: 52, heart_rate: 56, respiratory_rate: 26, fio2: 70, pao2: 78, aa_gradient: 455, ph: 7.27, sodium: 149, potassium: 3.3, creatinine: 0.74, hematocrit: 48, wbc: 5.4, gcs: 9, admission: emergency_surgery }
    result: 23
    source: The reference code of MedCalc-Bench Verified 1.0.3, run on these inputs.
    cross_checked: true
