format: 1
name: Bonacini cirrhosis discriminant score
variant: The three-test score for chronic hepatitis C, 0 to 11.
citation: Bonacini M, et al. Am J Gastroenterol 1997;92:1302-1304.
medcalc_env: { formulas: [241] }
inputs:
  platelets:
  alt:
  ast:
  inr: { range: [0.9, 1.9] }
steps:
  - { name: ratio, label: ALT to AST ratio, formula: alt / ast }
points:
  - of: platelets
    bands: { '> 340': 0, '>= 280': 1, '>= 220': 2, '>= 160': 3, '>= 100': 4, '>= 40': 5, else: 6 }
  - { label: ALT to AST ratio, of: ratio, bands: { '> 1.7': 0, '>= 1.2': 1, '>= 0.6': 2, else: 3 } }
  - { of: inr, bands: { '> 1.4': 2, '>= 1.1': 1, else: 0 } }
interpretation:
  '>= 8': Advanced fibrosis or cirrhosis is likely
  else: Cirrhosis is not shown
examples:
  - inputs: { platelets: 100, alt: 60, ast: 100, inr: 1.4 }
    result: 7
    source: Worked separately, 4 + 2 + 1.
    cross_checked: false
