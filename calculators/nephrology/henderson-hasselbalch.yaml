format: 1
name: Blood pH (Henderson-Hasselbalch)
variant: With a pK of 6.1 and a CO2 solubility of 0.03 mmol/L for each mmHg.
citation: Hasselbalch KA. Biochem Z 1917;78:112-144.
medcalc_env: { formulas: [115, 369] }
inputs:
  bicarbonate:
  paco2:
formula: 6.1 + log10(bicarbonate / (0.03 * paco2))
output: { label: pH, decimals: 2, range: [6.95, 7.65] }
examples:
  - inputs: { bicarbonate: 14, paco2: 30 }
    result: 7.29
    source: Worked separately, 6.1 + log10(14 / 0.9).
    cross_checked: false
