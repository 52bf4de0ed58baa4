format: 1
name: HEART score
variant: Troponin is banded at one and three times the normal limit, as in the 2013 validation.
citation: Six AJ, et al. Neth Heart J 2008;16:191-196; Backus BE, et al. Int J Cardiol 2013;168:2153-2158.
medcalc_env: { scales: [75] }
inputs:
  history:
    label: History of the chest pain
    options:
      slightly_suspicious: 0
      moderately_suspicious: 1
      highly_suspicious: 2
  ecg:
    label: Electrocardiogram
    options:
      normal: 0
      nonspecific: { label: non-specific repolarization disturbance, value: 1 }
      st_deviation: { label: significant ST deviation, value: 2 }
  age: { range: [30, 88] }
  troponin:
    label: Initial troponin
    options:
      normal: { label: at or below the normal limit, value: 0 }
      raised: { label: one to three times the normal limit, value: 1 }
      high: { label: more than three times the normal limit, value: 2 }
  hypertension:
  hypercholesterolemia: Hypercholesterolemia
  diabetes:
  obesity: Obesity (BMI above 30)
  smoker:
  family_history: Parent or sibling with cardiovascular disease before 65
  atherosclerosis: Atherosclerotic disease (infarction, revascularization, stroke, TIA or peripheral artery disease)
steps:
  - name: risk_factors
    label: Number of risk factors
    formula: hypertension + hypercholesterolemia + diabetes + obesity + smoker + family_history
points:
  - { of: history }
  - { of: ecg }
  - { of: age, bands: { '>= 65': 2, '>= 45': 1, else: 0 } }
  - { label: Risk factors, of: "atherosclerosis or risk_factors >= 3 ? 2 : risk_factors >= 1 ? 1 : 0" }
  - { of: troponin }
interpretation: { '<= 3': Low risk, '<= 6': Moderate risk, else: High risk }
examples:
  - inputs: { history: moderately_suspicious, ecg: st_deviation, age: 45, troponin: normal, diabetes: true, smoker: true }
    result: 5
    source: Worked separately, 1 + 2 + 1 + 1 + 0.
    cross_checked: false
  - inputs: { history: slightly_suspicious, ecg: nonspecific, age: 50, troponin: normal, hypertension: true, obesity: true }
    result: 3
    source: The reference code of MedCalc-Bench Verified 1.0.3, run on these inputs.
    cross_checked: true
