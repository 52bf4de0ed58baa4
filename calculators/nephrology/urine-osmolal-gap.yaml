format: 1
name: Urine osmolal gap
variant: Measured osmolality less that of sodium and potassium salts, urea and glucose.
citation: Halperin ML, et al. Clin Invest Med 1988;11:198-202.
medcalc_env: { formulas: [264] }
inputs:
  urine_osmolality:
  urine_sodium:
  urine_potassium:
  urine_urea_nitrogen: { label: Urine urea nitrogen, unit: mg/dL, range: [150, 1000], limits: [5, 4000], decimals: 0, analyte: urea-nitrogen }
  urine_glucose: { label: Urine glucose, unit: mg/dL, range: [0, 100], limits: [0, 15000], decimals: 0, analyte: glucose, default: 0 }
steps:
  - name: calculated
    label: Calculated osmolality
    formula: 2 * (urine_sodium + urine_potassium) + urine_urea_nitrogen / 2.8 + urine_glucose / 18
    unit: mOsm/kg
formula: urine_osmolality - calculated
output: { unit: mOsm/kg, decimals: 1, range: [10, 450] }
examples:
  - inputs: { urine_osmolality: 600, urine_sodium: 50, urine_potassium: 30, urine_urea_nitrogen: 560, urine_glucose: 36 }
    result: 238
    source: Worked separately, 600 - 160 - 200 - 2.
    cross_checked: false
