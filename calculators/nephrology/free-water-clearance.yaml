format: 1
name: Free water clearance
variant: Solute-free water, from osmolalities; not the electrolyte-free form.
citation: >-
  Rose BD, Post TW. Clinical Physiology of Acid-Base and Electrolyte Disorders, 5th ed. McGraw-Hill,
  2001.
medcalc_env: { formulas: [456, 492] }
inputs:
  urine_output: { range: [600, 4000] }
  urine_osmolality:
  measured_osmolality:
formula: urine_output * (1 - urine_osmolality / measured_osmolality)
output: { unit: mL/day, decimals: 0, range: [-2500, 2800] }
examples:
  - inputs: { urine_output: 3000, urine_osmolality: 120, measured_osmolality: 300 }
    result: 1800
    source: Worked separately, 3000 - 1200.
    cross_checked: false
