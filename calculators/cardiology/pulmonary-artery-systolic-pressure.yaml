format: 1
name: Pulmonary artery systolic pressure
variant: The simplified Bernoulli equation on the tricuspid jet. Assumes no pulmonary stenosis.
citation: Yock PG, Popp RL. Circulation 1984;70:657-662.
medcalc_env: { formulas: [320] }
inputs:
  tricuspid_velocity: { label: Peak tricuspid regurgitation velocity, unit: m/s, range: [2, 4.6], limits: [0.5, 7], decimals: 1 }
  right_atrial_pressure:
formula: 4 * tricuspid_velocity ** 2 + right_atrial_pressure
output: { unit: mmHg, decimals: 1 }
examples:
  - inputs: { tricuspid_velocity: 3.2, right_atrial_pressure: 8 }
    result: 49
    source: Worked separately, 4 x 10.24 + 8.
    cross_checked: false
