format: 1
name: Ranson criteria
variant: The eleven 1974 criteria at 48 hours, for pancreatitis not caused by gallstones.
citation: Ranson JHC, et al. Surg Gynecol Obstet 1974;139:69-81.
inputs:
  age:
  wbc: { label: White blood cell count on admission, range: [5, 25] }
  glucose: { label: Serum glucose on admission, range: [80, 320] }
  ldh: { label: Lactate dehydrogenase on admission, unit: U/L, range: [120, 700], limits: [10, 50000], decimals: 0 }
  ast: { label: Aspartate aminotransferase on admission, range: [20, 450] }
  hematocrit_fall: { label: Fall in hematocrit by 48 hours (percentage points), range: [0, 16], limits: [-40, 60] }
  bun_rise: { from: bun, label: Rise in blood urea nitrogen by 48 hours, range: [0, 12], limits: [-200, 200] }
  calcium: { label: Lowest serum calcium within 48 hours, range: [6.5, 10] }
  pao2: { label: Lowest arterial PO2 within 48 hours, range: [48, 100] }
  base_deficit: { label: Base deficit within 48 hours, unit: mEq/L, analyte: monovalent, range: [0, 9], limits: [-40, 45] }
  fluid_sequestration: { label: Fluid sequestered by 48 hours, unit: L, range: [1, 9], limits: [0, 40], decimals: 1 }
points:
  - { of: age, bands: { '> 55': 1, else: 0 } }
  - { of: wbc, bands: { '> 16': 1, else: 0 } }
  - { of: glucose, bands: { '> 200': 1, else: 0 } }
  - { of: ldh, bands: { '> 350': 1, else: 0 } }
  - { of: ast, bands: { '> 250': 1, else: 0 } }
  - { of: hematocrit_fall, bands: { '> 10': 1, else: 0 } }
  - { of: bun_rise, bands: { '> 5': 1, else: 0 } }
  - { of: calcium, bands: { '< 8': 1, else: 0 } }
  - { of: pao2, bands: { '< 60': 1, else: 0 } }
  - { of: base_deficit, bands: { '> 4': 1, else: 0 } }
  - { of: fluid_sequestration, bands: { '> 6': 1, else: 0 } }
interpretation:
  '>= 3': Severe pancreatitis is likely
  else: Severe pancreatitis is unlikely
examples:
  - inputs:
      age: 56
      wbc: 16
      glucose: 220
      ldh: 350
      ast: 260
      hematocrit_fall: 10
      bun_rise: 6
      calcium: 8
      pao2: 60
      base_deficit: 5
      fluid_sequestration: 6
    result: 5
    source: Worked separately, 1 each for age, glucose, AST, urea nitrogen and base deficit.
    cross_checked: false
