format: 1
name: HAS-BLED score
variant: The original nine-point score.
citation: Pisters R, et al. Chest 2010;138:1093-1100.
medcalc_env: { scales: [18, 50] }
inputs:
  age: { range: [45, 92] }
  drinks_per_week: { label: Alcoholic drinks a week, range: [0, 16], limits: [0, 500], default: 0 }
  uncontrolled_hypertension: Uncontrolled hypertension (systolic above 160 mmHg)
  renal_disease: Abnormal renal function (dialysis, transplant or creatinine from 200 µmol/L)
  liver_disease: Abnormal liver function (cirrhosis, or bilirubin over twice and enzymes over three times normal)
  stroke: Previous stroke
  bleeding_history: Previous major bleeding or a predisposition to bleeding
  labile_inr: Labile INR
  bleeding_medication: Antiplatelet or nonsteroidal anti-inflammatory drugs
points:
  - { label: Age over 65, when: age > 65, points: 1 }
  - { label: Eight or more drinks a week, when: drinks_per_week >= 8, points: 1 }
  - { when: uncontrolled_hypertension, points: 1 }
  - { when: renal_disease, points: 1 }
  - { when: liver_disease, points: 1 }
  - { when: stroke, points: 1 }
  - { when: bleeding_history, points: 1 }
  - { when: labile_inr, points: 1 }
  - { when: bleeding_medication, points: 1 }
examples:
  - inputs: { age: 65, drinks_per_week: 8, stroke: true, labile_inr: true }
    result: 3
    source: Worked separately, 1 each for alcohol, stroke and labile INR; 65 is not over 65.
    cross_checked: false
  - inputs: { age: 72, drinks_per_week: 9 }
    result: 2
    source: The reference code of MedCalc-Bench Verified 1.0.3, run on these inputs.
    cross_checked: true
