format: 1
name: Absolute reticulocyte count
variant: The reticulocytes' share of the red cell count.
citation: Bain BJ, Bates I, Laffan MA. Dacie and Lewis Practical Haematology. Elsevier.
medcalc_env: { formulas: [580] }
inputs:
  reticulocytes:
  rbc: { range: [2, 5] }
formula: 10 * reticulocytes * rbc
output: { unit: 10^9/L, decimals: 1 }
examples:
  - inputs: { reticulocytes: 2.5, rbc: 3.4 }
    result: 85
    source: Worked separately, 0.025 x 3400.
    cross_checked: false
