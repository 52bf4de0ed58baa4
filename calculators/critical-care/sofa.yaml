format: 1
name: Sequential Organ Failure Assessment (SOFA)
variant: The original score. Respiration earns 3 or 4 only with respiratory support.
citation: Vincent JL, et al. Intensive Care Med 1996;22:707-710.
inputs:
  pao2:
  fio2:
  platelets: { range: [10, 300] }
  bilirubin:
  gcs:
  mean_arterial_pressure: { range: [50, 100], optional: true }
  dopamine: { label: Dopamine infusion, unit: µg/kg/min, range: [2, 20], limits: [0, 100], decimals: 0, optional: true }
  dobutamine: { label: Dobutamine infusion, unit: µg/kg/min, range: [2, 15], limits: [0, 100], decimals: 0, optional: true }
  epinephrine: { label: Epinephrine infusion, unit: µg/kg/min, range: [0.02, 0.3], limits: [0, 20], decimals: 2, optional: true }
  norepinephrine: { label: Norepinephrine infusion, unit: µg/kg/min, range: [0.02, 0.3], limits: [0, 20], decimals: 2, optional: true }
  creatinine: { range: [0.5, 5.8] }
  urine_output: { range: [100, 2000], optional: true }
  respiratory_support: Mechanical ventilation or continuous positive airway pressure
steps:
  - { name: pf_ratio, label: PaO2/FiO2, formula: pao2 / (fio2 / 100), unit: mmHg }
  - name: catecholamine
    label: Higher of epinephrine and norepinephrine
    formula: "max(given(epinephrine) ? epinephrine : 0, given(norepinephrine) ? norepinephrine : 0)"
    unit: µg/kg/min
  - { name: dopamine_rate, formula: "given(dopamine) ? dopamine : 0", unit: µg/kg/min }
  - name: vasopressor_points
    formula: >-
      dopamine_rate > 15 or catecholamine > 0.1 ? 4
      : dopamine_rate > 5 or catecholamine > 0 ? 3
      : dopamine_rate > 0 or (given(dobutamine) and dobutamine > 0) ? 2 : 0
  - name: creatinine_points
    formula: "creatinine >= 5 ? 4 : creatinine >= 3.5 ? 3 : creatinine >= 2 ? 2 : creatinine >= 1.2 ? 1 : 0"
  - name: urine_points
    formula: "not given(urine_output) ? 0 : urine_output < 200 ? 4 : urine_output < 500 ? 3 : 0"
points:
  - of: pf_ratio
    label: Respiration, with support
    when: respiratory_support
    bands: { '< 100': 4, '< 200': 3, '< 300': 2, '< 400': 1, else: 0 }
  - of: pf_ratio
    label: Respiration, without support
    when: not respiratory_support
    bands: { '< 300': 2, '< 400': 1, else: 0 }
  - { of: platelets, bands: { '< 20': 4, '< 50': 3, '< 100': 2, '< 150': 1, else: 0 } }
  - { of: bilirubin, bands: { '>= 12': 4, '>= 6': 3, '>= 2': 2, '>= 1.2': 1, else: 0 } }
  - { label: Circulation, of: "vasopressor_points > 0 ? vasopressor_points : mean_arterial_pressure < 70 ? 1 : 0" }
  - { of: gcs, bands: { '< 6': 4, '< 10': 3, '< 13': 2, '< 15': 1, else: 0 } }
  - { label: Kidneys, of: "max(creatinine_points, urine_points)" }
examples:
  - inputs: { pao2: 75, fio2: 50, respiratory_support: true, platelets: 90, bilirubin: 1.2, gcs: 13, norepinephrine: 0.1, creatinine: 1.5, urine_output: 450 }
    result: 13
    source: Worked separately, 3 + 2 + 1 + 3 + 1 + 3.
    cross_checked: false
  - inputs: { pao2: 86, fio2: 68, platelets: 159, bilirubin: 1, gcs: 14, mean_arterial_pressure: 77, dopamine: 5, creatinine: 2.72, urine_output: 289 }
    result: 8
    source: The reference code of MedCalc-Bench Verified 1.0.3, run on these inputs.
    cross_checked: true
