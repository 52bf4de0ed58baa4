format: 1
name: Phenytoin corrected for albumin (Sheiner-Tozer)
variant: The original albumin coefficient of 0.2, or 0.1 in end-stage renal disease.
citation: Winter ME. Basic Clinical Pharmacokinetics. Lippincott Williams & Wilkins.
medcalc_env: { formulas: [608] }
inputs:
  phenytoin: { label: Total phenytoin, unit: µg/mL, range: [4, 22], limits: [0.1, 150], decimals: 1, analyte: phenytoin }
  albumin: { range: [1.6, 3.4] }
  end_stage_renal_disease: End-stage renal disease
formula: 'phenytoin / ((end_stage_renal_disease ? 0.1 : 0.2) * albumin + 0.1)'
output: { label: Corrected phenytoin, unit: µg/mL, decimals: 1, range: [5, 50], analyte: phenytoin }
examples:
  - inputs: { phenytoin: 9, albumin: 2.4 }
    result: 15.5
    source: Worked separately, 9 / 0.58.
    cross_checked: false
  - inputs: { phenytoin: 6, albumin: 3, end_stage_renal_disease: true }
    result: 15
    source: Worked separately, 6 / 0.4.
    cross_checked: false
