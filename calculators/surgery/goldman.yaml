format: 1
name: Goldman cardiac risk index
variant: The original 53-point index of 1977.
citation: Goldman L, et al. N Engl J Med 1977;297:845-850.
medcalc_env: { scales: [41] }
inputs:
  age: { range: [40, 90] }
  recent_infarction: Myocardial infarction within 6 months
  gallop_or_distension: Third heart sound or jugular venous distension
  aortic_stenosis: Important aortic stenosis
  abnormal_rhythm: A rhythm other than sinus, or premature atrial beats
  ventricular_ectopy: More than 5 premature ventricular beats a minute
  poor_condition: Poor general condition (abnormal blood gases, potassium, bicarbonate, kidney or liver function, or bedridden)
  major_operation: Intraperitoneal, intrathoracic or aortic operation
  emergency: Emergency operation
points:
  - { of: age, bands: { '> 70': 5, else: 0 } }
  - { when: recent_infarction, points: 10 }
  - { when: gallop_or_distension, points: 11 }
  - { when: aortic_stenosis, points: 3 }
  - { when: abnormal_rhythm, points: 7 }
  - { when: ventricular_ectopy, points: 7 }
  - { when: poor_condition, points: 3 }
  - { when: major_operation, points: 3 }
  - { when: emergency, points: 4 }
interpretation:
  '> 25': Class IV
  '> 12': Class III
  '> 5': Class II
  else: Class I
examples:
  - inputs: { age: 71, recent_infarction: true, major_operation: true, emergency: true }
    result: 22
    source: >-
      Worked separately, 5 + 10 + 3 + 4. MedCalc-Env's point table gives the same.
    cross_checked: true
