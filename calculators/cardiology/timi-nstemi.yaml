format: 1
name: TIMI risk score for unstable angina and NSTEMI
variant: The original seven items, one point each.
citation: Antman EM, et al. JAMA 2000;284:835-842.
medcalc_env: { scales: [17, 30] }
inputs:
  age: { range: [35, 90] }
  risk_factors:
    label: Number of coronary risk factors (family history, hypertension, high cholesterol, diabetes, smoking)
    range: [0, 5]
    integer: true
  known_stenosis: Known coronary stenosis of 50% or more
  aspirin: Aspirin taken in the past 7 days
  severe_angina: Two or more episodes of angina in the past 24 hours
  st_deviation: ST deviation of 0.5 mm or more
  raised_markers: Raised cardiac markers
points:
  - { of: age, bands: { '>= 65': 1, else: 0 } }
  - { of: risk_factors, bands: { '>= 3': 1, else: 0 } }
  - { when: known_stenosis, points: 1 }
  - { when: aspirin, points: 1 }
  - { when: severe_angina, points: 1 }
  - { when: st_deviation, points: 1 }
  - { when: raised_markers, points: 1 }
interpretation:
  '>= 5': High risk
  '>= 3': Intermediate risk
  else: Low risk
examples:
  - inputs: { age: 65, risk_factors: 3, aspirin: true, raised_markers: true }
    result: 4
    source: >-
      Worked separately, 1 each for age, risk factors, aspirin and markers. MedCalc-Env's point
      table gives the same.
    cross_checked: true
