format: 1
name: Oxygen delivery
variant: With 1.34 mL of oxygen a gram of hemoglobin, and 0.003 mL/dL dissolved for each mmHg.
citation: Marino PL. The ICU Book. Lippincott Williams & Wilkins.
medcalc_env: { formulas: [33, 71, 337, 338] }
inputs:
  cardiac_output:
  hemoglobin:
  sao2: { range: [92, 99] }
  pao2: { range: [65, 110] }
steps:
  - name: content
    label: Arterial oxygen content
    formula: 1.34 * hemoglobin * sao2 / 100 + 0.003 * pao2
    unit: mL/dL
formula: 10 * cardiac_output * content
output: { unit: mL/min, decimals: 0 }
examples:
  - inputs: { cardiac_output: 5, hemoglobin: 12, sao2: 95, pao2: 80 }
    result: 776
    source: Worked separately, 50 x (15.276 + 0.24).
    cross_checked: false
