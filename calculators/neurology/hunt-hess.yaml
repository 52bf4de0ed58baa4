format: 1
name: Hunt and Hess grade
variant: >-
  Grades 1 to 5 by the clinical state alone, without the step up for systemic disease or vasospasm.
citation: Hunt WE, Hess RM. J Neurosurg 1968;28:14-20.
medcalc_env: { scales: [37] }
inputs:
  state:
    label: Clinical state after subarachnoid hemorrhage
    options:
      minimal: { label: 'no symptoms, or mild headache and slight neck stiffness', value: 1 }
      headache: { label: 'moderate or severe headache and a stiff neck, with no deficit beyond a cranial nerve palsy', value: 2 }
      drowsy: { label: 'drowsy or confused, or a mild focal deficit', value: 3 }
      stupor: { label: stupor with moderate or severe hemiparesis, value: 4 }
      coma: { label: deep coma with decerebrate rigidity, value: 5 }
points:
  - { of: state }
examples:
  - inputs: { state: drowsy }
    result: 3
    source: >-
      Worked separately, drowsiness is grade 3. MedCalc-Env's point table gives the same.
    cross_checked: true
