format: 1
name: Systemic vascular resistance
variant: With the usual factor of 80 from Wood units.
citation: Marino PL. The ICU Book. Lippincott Williams & Wilkins.
medcalc_env: { formulas: [123, 552] }
inputs:
  mean_arterial_pressure:
  right_atrial_pressure:
  cardiac_output:
constraints:
  - { rule: mean_arterial_pressure > right_atrial_pressure, message: must be above the right atrial pressure }
formula: 80 * (mean_arterial_pressure - right_atrial_pressure) / cardiac_output
output: { unit: dyn·s/cm^5, decimals: 0, range: [350, 3000] }
examples:
  - inputs: { mean_arterial_pressure: 85, right_atrial_pressure: 7, cardiac_output: 4.8 }
    result: 1300
    source: Worked separately, 80 x 78 / 4.8.
    cross_checked: false
