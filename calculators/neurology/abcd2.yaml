format: 1
name: ABCD2 score
variant: The seven-point score for stroke after a transient ischemic attack.
citation: Johnston SC, et al. Lancet 2007;369:283-292.
medcalc_env: { scales: [35] }
inputs:
  age: { range: [40, 90] }
  systolic_bp:
  diastolic_bp:
  features:
    label: Clinical features
    options:
      other: { label: neither weakness nor speech disturbance, value: 0 }
      speech: { label: speech disturbance without weakness, value: 1 }
      weakness: { label: unilateral weakness, value: 2 }
  duration: { label: Duration of symptoms, unit: min, range: [2, 120], limits: [0, 1440] }
  diabetes:
points:
  - { of: age, bands: { '>= 60': 1, else: 0 } }
  - { label: Raised blood pressure, when: systolic_bp >= 140 or diastolic_bp >= 90, points: 1 }
  - { of: features }
  - { of: duration, bands: { '>= 60': 2, '>= 10': 1, else: 0 } }
  - { when: diabetes, points: 1 }
interpretation:
  '>= 6': High risk
  '>= 4': Moderate risk
  else: Low risk
examples:
  - inputs: { age: 60, systolic_bp: 135, diastolic_bp: 90, features: weakness, duration: 10 }
    result: 5
    source: >-
      Worked separately, 1 for age + 1 for pressure + 2 for weakness + 1 for duration.
      medical-calc-mcp's code gives the same.
    cross_checked: true
