format: 1
name: Spetzler-Martin grade
variant: Grades 1 to 5 for arteriovenous malformations of the brain.
citation: Spetzler RF, Martin NA. J Neurosurg 1986;65:476-483.
medcalc_env: { scales: [47] }
inputs:
  size: { label: Largest diameter of the nidus, unit: cm, range: [1, 8], limits: [0.1, 20], decimals: 1 }
  eloquent: Adjacent brain is eloquent
  deep_drainage: Any deep venous drainage
points:
  - { of: size, bands: { '> 6': 3, '>= 3': 2, else: 1 } }
  - { when: eloquent, points: 1 }
  - { when: deep_drainage, points: 1 }
examples:
  - inputs: { size: 6, eloquent: true }
    result: 3
    source: >-
      Worked separately, 2 for size + 1 for eloquence. MedCalc-Env's point table gives the same.
    cross_checked: true
