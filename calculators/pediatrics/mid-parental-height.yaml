format: 1
name: Mid-parental target height
variant: The parents' mean, plus 6.5 cm for a boy and less 6.5 cm for a girl.
citation: Tanner JM, Goldstein H, Whitehouse RH. Arch Dis Child 1970;45:755-762.
medcalc_env: { formulas: [38, 39] }
inputs:
  sex:
  mother_height: { label: Mother's height, unit: cm, range: [150, 180], limits: [100, 240], decimals: 0 }
  father_height: { label: Father's height, unit: cm, range: [162, 195], limits: [100, 275], decimals: 0 }
formula: "(mother_height + father_height + (sex == 'male' ? 13 : -13)) / 2"
output: { label: Target height, unit: cm, decimals: 1 }
examples:
  - inputs: { sex: male, mother_height: 180, father_height: 210 }
    result: 201.5
    source: >-
      Worked separately, 403 / 2. Agrees with a test case of openEHR/gdl-guideline-models (202).
    cross_checked: true
