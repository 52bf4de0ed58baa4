format: 1
name: Pulmonary embolism rule-out criteria (PERC)
variant: The number of criteria that are failed; only 0 rules out.
citation: Kline JA, et al. J Thromb Haemost 2004;2:1247-1255.
medcalc_env: { scales: [79] }
inputs:
  age: { range: [18, 75] }
  heart_rate: { range: [60, 130] }
  spo2: { label: Oxygen saturation on room air, range: [89, 100] }
  unilateral_leg_swelling: Unilateral leg swelling
  hemoptysis:
  recent_surgery_or_trauma: Surgery or trauma needing hospital care in the past 4 weeks
  previous_vte:
  hormone_use: Estrogen use
points:
  - { label: Age 50 or over, when: age >= 50, points: 1 }
  - { label: Heart rate 100 or over, when: heart_rate >= 100, points: 1 }
  - { label: Saturation below 95%, when: spo2 < 95, points: 1 }
  - { when: unilateral_leg_swelling, points: 1 }
  - { when: hemoptysis, points: 1 }
  - { when: recent_surgery_or_trauma, points: 1 }
  - { when: previous_vte, points: 1 }
  - { when: hormone_use, points: 1 }
examples:
  - inputs: { age: 50, heart_rate: 99, spo2: 95, hormone_use: true }
    result: 2
    source: Worked separately, 1 each for age and estrogen.
    cross_checked: false
  - inputs: { age: 52, heart_rate: 110, spo2: 94, recent_surgery_or_trauma: true }
    result: 4
    source: The reference code of MedCalc-Bench Verified 1.0.3, run on these inputs.
    cross_checked: true
