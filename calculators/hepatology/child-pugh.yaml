format: 1
name: Child-Pugh score
variant: With INR in place of the prothrombin time, and without the bands for biliary cirrhosis.
citation: Pugh RNH, et al. Br J Surg 1973;60:646-649.
medcalc_env: { scales: [4] }
inputs:
  bilirubin: { range: [0.5, 5.5] }
  albumin: { range: [2, 4.5] }
  inr: { range: [1, 3] }
  ascites:
    label: Ascites
    options:
      absent: 1
      slight: 2
      moderate: 3
  encephalopathy:
    label: Encephalopathy
    options:
      none: 1
      grade_1_2: { label: grade 1-2, value: 2 }
      grade_3_4: { label: grade 3-4, value: 3 }
points:
  - { of: bilirubin, bands: { '< 2': 1, '<= 3': 2, else: 3 } }
  - { of: albumin, bands: { '> 3.5': 1, '>= 2.8': 2, else: 3 } }
  - { of: inr, bands: { '< 1.7': 1, '<= 2.3': 2, else: 3 } }
  - { of: ascites }
  - { of: encephalopathy }
interpretation: { '<= 6': Class A, '<= 9': Class B, else: Class C }
examples:
  - inputs: { bilirubin: 3, albumin: 2.7, inr: 1.5, ascites: slight, encephalopathy: none }
    result: 9
    source: Worked separately, 2 + 3 + 1 + 2 + 1.
    cross_checked: false
  - inputs: { bilirubin: 3.9, albumin: 3.1, inr: 2.8, ascites: absent, encephalopathy: grade_1_2 }
    result: 11
    source: The reference code of MedCalc-Bench Verified 1.0.3, run on these inputs.
    cross_checked: true
