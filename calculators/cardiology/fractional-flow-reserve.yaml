format: 1
name: Fractional flow reserve
variant: Mean pressures at maximal hyperemia. Venous pressure is ignored.
citation: Pijls NH, et al. N Engl J Med 1996;334:1703-1708.
medcalc_env: { formulas: [177, 561] }
inputs:
  distal_pressure: { label: Mean coronary pressure beyond the stenosis, unit: mmHg, range: [45, 100], limits: [5, 250], decimals: 0 }
  aortic_pressure: { from: mean_arterial_pressure, label: Mean aortic pressure, range: [70, 115] }
formula: distal_pressure / aortic_pressure
output: { decimals: 2, range: [0.4, 1] }
examples:
  - inputs: { distal_pressure: 68, aortic_pressure: 92 }
    result: 0.74
    source: Worked separately, 68 / 92.
    cross_checked: false
