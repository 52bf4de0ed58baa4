format: 1
name: Modified Mallampati class
variant: Samsoon and Young's four classes.
citation: Samsoon GLT, Young JRB. Anaesthesia 1987;42:487-490.
inputs:
  view:
    label: Seen with the mouth open and the tongue out
    options:
      pillars: { label: 'soft palate, fauces, uvula and pillars', value: 1 }
      uvula: { label: 'soft palate, fauces and uvula', value: 2 }
      uvula_base: { label: soft palate and the base of the uvula, value: 3 }
      hard_palate: { label: hard palate only, value: 4 }
points:
  - { of: view }
examples:
  - inputs: { view: uvula_base }
    result: 3
    source: Worked separately, only the base of the uvula is class 3.
    cross_checked: false
