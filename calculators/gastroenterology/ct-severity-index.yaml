format: 1
name: CT severity index for acute pancreatitis
variant: Balthazar's ten-point index, not Mortele's modification.
citation: Balthazar EJ, et al. Radiology 1990;174:331-336.
medcalc_env: { scales: [32] }
inputs:
  appearance:
    label: Pancreas on CT
    options:
      normal: 0
      enlarged: { label: focal or diffuse enlargement, value: 1 }
      inflamed: { label: inflammation of the surrounding fat, value: 2 }
      one_collection: { label: a single fluid collection, value: 3 }
      collections_or_gas: { label: 'two or more collections, or gas', value: 4 }
  necrosis:
    label: Necrosis of the gland
    options:
      none: 0
      up_to_30: { label: up to 30%, value: 2 }
      up_to_50: { label: 'more than 30%, up to 50%', value: 4 }
      over_50: { label: more than 50%, value: 6 }
constraints:
  - rule: necrosis == 'none' or appearance != 'normal'
    message: does not go with a normal pancreas
points:
  - { of: appearance }
  - { of: necrosis }
interpretation:
  '>= 7': Severe
  '>= 4': Moderate
  else: Mild
examples:
  - inputs: { appearance: one_collection, necrosis: up_to_50 }
    result: 7
    source: Worked separately, 3 + 4.
    cross_checked: false
