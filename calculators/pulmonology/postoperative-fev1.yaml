format: 1
name: Predicted postoperative FEV1
variant: By counting segments, of which there are 19. Obstructed ones do not count.
citation: Brunelli A, et al. Eur Respir J 2009;34:17-41.
medcalc_env: { formulas: [213] }
inputs:
  fev1:
  resected_segments: { label: Functioning segments to be removed, range: [1, 10], limits: [0, 10], integer: true }
  obstructed_segments: { label: Obstructed segments, range: [0, 3], limits: [0, 18], integer: true, default: 0 }
constraints:
  - { rule: resected_segments + obstructed_segments < 19, message: must leave a functioning segment }
formula: fev1 * (1 - resected_segments / (19 - obstructed_segments))
output: { unit: L, decimals: 2 }
examples:
  - inputs: { fev1: 2.4, resected_segments: 4, obstructed_segments: 1 }
    result: 1.87
    source: Worked separately, 2.4 x 14 / 18.
    cross_checked: false
