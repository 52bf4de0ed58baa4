format: 1
name: Oxygen consumption (reverse Fick)
variant: With 1.34 mL of oxygen a gram of hemoglobin. Dissolved oxygen is ignored.
citation: Marino PL. The ICU Book. Lippincott Williams & Wilkins.
medcalc_env: { formulas: [70, 170, 339] }
inputs:
  cardiac_output:
  hemoglobin:
  sao2:
  svo2:
steps:
  - name: content_difference
    label: Arteriovenous oxygen difference
    formula: 1.34 * hemoglobin * (sao2 - svo2) / 100
    unit: mL/dL
formula: 10 * cardiac_output * content_difference
output: { label: Oxygen consumption, unit: mL/min, decimals: 0, range: [120, 400] }
examples:
  - inputs: { cardiac_output: 5.5, hemoglobin: 12, sao2: 97, svo2: 70 }
    result: 239
    source: Worked separately, 55 x 16.08 x 0.27.
    cross_checked: false
