format: 1
name: Wells score for pulmonary embolism
variant: The original weights, with half points.
citation: Wells PS, et al. Thromb Haemost 2000;83:416-420.
medcalc_env: { scales: [3] }
inputs:
  heart_rate: { range: [60, 140] }
  dvt_signs: Clinical signs of deep vein thrombosis
  pe_most_likely: No other diagnosis is more likely than pulmonary embolism
  immobilization_or_surgery: Immobilization for 3 days or more, or surgery in the past 4 weeks
  previous_vte:
  hemoptysis:
  active_cancer: Cancer, treated within 6 months or palliative
points:
  - { label: Heart rate above 100, when: heart_rate > 100, points: 1.5 }
  - { when: dvt_signs, points: 3 }
  - { when: pe_most_likely, points: 3 }
  - { when: immobilization_or_surgery, points: 1.5 }
  - { when: previous_vte, points: 1.5 }
  - { when: hemoptysis, points: 1 }
  - { when: active_cancer, points: 1 }
output: { kind: decimal, decimals: 1 }
interpretation: { '<= 4': Pulmonary embolism unlikely, else: Pulmonary embolism likely }
examples:
  - inputs: { heart_rate: 112, dvt_signs: true, hemoptysis: true }
    result: 5.5
    source: Worked separately, 1.5 + 3 + 1.
    cross_checked: false
  - inputs: { heart_rate: 131 }
    result: 1.5
    source: The reference code of MedCalc-Bench Verified 1.0.3, run on these inputs.
    cross_checked: true
