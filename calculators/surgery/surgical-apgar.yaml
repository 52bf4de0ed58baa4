format: 1
name: Surgical Apgar score
variant: The original ten points. A higher score means a lower risk.
citation: Gawande AA, et al. J Am Coll Surg 2007;204:201-208.
inputs:
  blood_loss: { label: Estimated blood loss, unit: mL, range: [20, 1400], limits: [0, 50000] }
  lowest_pressure: { from: mean_arterial_pressure, label: Lowest mean arterial pressure in surgery, range: [35, 85] }
  lowest_heart_rate: { from: heart_rate, label: Lowest heart rate in surgery, range: [48, 98] }
  bradyarrhythmia: Pathological bradyarrhythmia in surgery
points:
  - { of: blood_loss, bands: { '<= 100': 3, '<= 600': 2, '<= 1000': 1, else: 0 } }
  - { of: lowest_pressure, bands: { '>= 70': 3, '>= 55': 2, '>= 40': 1, else: 0 } }
  - of: lowest_heart_rate
    when: not bradyarrhythmia
    bands: { '<= 55': 4, '<= 65': 3, '<= 75': 2, '<= 85': 1, else: 0 }
examples:
  - inputs: { blood_loss: 600, lowest_pressure: 55, lowest_heart_rate: 65 }
    result: 7
    source: >-
      Worked separately, 2 + 2 + 3. nobra_calculator's code gives the same.
    cross_checked: true
