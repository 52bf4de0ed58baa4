format: 1
name: Estimated GFR in children (bedside Schwartz)
variant: The 2009 equation, for creatinine traceable to isotope dilution mass spectrometry.
citation: Schwartz GJ, et al. J Am Soc Nephrol 2009;20:629-637.
inputs:
  child_height: { from: height, label: Child's height, range: [80, 170] }
  creatinine: { range: [0.4, 2.5] }
formula: 0.413 * child_height / creatinine
output: { label: eGFR, unit: mL/min/1.73 m², decimals: 1, range: [12, 140] }
examples:
  - inputs: { child_height: 50, creatinine: 0.5 }
    result: 41.3
    source: Worked separately, 0.413 x 100. Agrees with a test of InsightRX/clinPK (41.3).
    cross_checked: true
