# The inputs that calculators share. `range` is plausible, `limits` is possible.
format: 1

# Each applies to every calculator that has all of its inputs.
constraints:
  - { rule: systolic_bp > diastolic_bp, message: must be above the diastolic pressure }
  - { rule: hdl < total_cholesterol, message: must be below the total cholesterol }
  - { rule: "not pregnant or sex == 'female'", message: does not go with male sex }
  - { rule: svo2 < sao2, message: must be below the arterial saturation }
  - { rule: plateau_pressure > peep, message: must be above the end-expiratory pressure }
  - { rule: peak_pressure > peep, message: must be above the end-expiratory pressure }
  - { rule: peak_pressure >= plateau_pressure, message: cannot be below the plateau pressure }

inputs:
  sex: { label: Sex, options: [female, male] }
  last_menstrual_period: { label: First day of the last menstrual period, type: date, only_for: female }
  gcs: { label: Glasgow Coma Scale score, range: [3, 15], integer: true }

  # Body
  age: { label: Age, unit: years, range: [18, 90], limits: [0, 125], decimals: 0 }
  weight: { label: Weight, unit: kg, range: [45, 130], limits: [0.2, 650], decimals: 1 }
  height: { label: Height, unit: cm, range: [148, 198], limits: [20, 275], decimals: 0 }
  bmi: { label: Body mass index, unit: kg/m², range: [17, 42], limits: [5, 200], decimals: 1 }
  bsa: { label: Body surface area, unit: m², range: [1.4, 2.4], limits: [0.05, 5], decimals: 2 }
  waist: { label: Waist circumference, unit: cm, range: [60, 135], limits: [15, 350], decimals: 0 }
  hip: { label: Hip circumference, unit: cm, range: [80, 140], limits: [15, 350], decimals: 0 }

  # Vital signs
  systolic_bp: { label: Systolic blood pressure, unit: mmHg, range: [80, 200], limits: [20, 370], decimals: 0 }
  diastolic_bp: { label: Diastolic blood pressure, unit: mmHg, range: [45, 115], limits: [5, 300], decimals: 0 }
  mean_arterial_pressure: { label: Mean arterial pressure, unit: mmHg, range: [50, 135], limits: [10, 320], decimals: 0 }
  heart_rate: { label: Heart rate, unit: beats/min, range: [45, 150], limits: [10, 350], decimals: 0 }
  respiratory_rate: { label: Respiratory rate, unit: breaths/min, range: [10, 38], limits: [0, 150], decimals: 0 }
  temperature: { label: Temperature, unit: °C, range: [35, 40.5], limits: [12, 47], decimals: 1 }
  spo2: { label: Oxygen saturation, unit: '%', range: [82, 100], limits: [10, 100], decimals: 0 }
  urine_output: { label: Urine output, unit: mL/day, range: [100, 3000], limits: [0, 30000], decimals: 0 }
  qt_interval: { label: QT interval, unit: ms, range: [300, 520], limits: [100, 1000], decimals: 0 }
  cardiac_output: { label: Cardiac output, unit: L/min, range: [2.5, 8.5], limits: [0.1, 45], decimals: 1 }

  # Blood gases
  ph: { label: Arterial pH, range: [7.1, 7.6], limits: [6.3, 8], decimals: 2 }
  pao2: { label: Arterial PO2, unit: mmHg, range: [45, 140], limits: [10, 760], decimals: 0 }
  paco2: { label: Arterial PCO2, unit: mmHg, range: [22, 70], limits: [5, 260], decimals: 0 }
  fio2: { label: Fraction of inspired oxygen, unit: '%', range: [21, 100], limits: [15, 100], decimals: 0 }

  # Chemistry
  sodium: { label: Serum sodium, unit: mEq/L, analyte: sodium, range: [122, 155], limits: [80, 260], decimals: 0 }
  potassium: { label: Serum potassium, unit: mEq/L, analyte: potassium, range: [2.8, 6.4], limits: [0.8, 15], decimals: 1 }
  chloride: { label: Serum chloride, unit: mEq/L, analyte: chloride, range: [88, 115], limits: [40, 200], decimals: 0 }
  bicarbonate: { label: Serum bicarbonate, unit: mEq/L, analyte: bicarbonate, range: [10, 34], limits: [1, 80], decimals: 0 }
  calcium: { label: Serum total calcium, unit: mg/dL, analyte: calcium, range: [6.5, 12.5], limits: [1.5, 30], decimals: 1 }
  magnesium: { label: Serum magnesium, unit: mg/dL, analyte: magnesium, range: [1, 3.5], limits: [0.1, 25], decimals: 1 }
  phosphate: { label: Serum phosphate, unit: mg/dL, analyte: phosphate, range: [1.5, 8], limits: [0.1, 40], decimals: 1 }
  glucose: { label: Serum glucose, unit: mg/dL, analyte: glucose, range: [65, 450], limits: [5, 2700], decimals: 0 }
  bun: { label: Blood urea nitrogen, unit: mg/dL, analyte: urea-nitrogen, range: [6, 80], limits: [0.5, 400], decimals: 0 }
  urea: { label: Serum urea, unit: mmol/L, analyte: urea, range: [2, 28], limits: [0.2, 150], decimals: 1 }
  creatinine: { label: Serum creatinine, unit: mg/dL, analyte: creatinine, range: [0.5, 4.5], limits: [0.05, 40], decimals: 2 }
  uric_acid: { label: Serum uric acid, unit: mg/dL, analyte: uric-acid, range: [2.5, 11], limits: [0.1, 60], decimals: 1 }
  lactate: { label: Serum lactate, unit: mmol/L, analyte: lactate, range: [0.5, 8], limits: [0.1, 45], decimals: 1 }
  albumin: { label: Serum albumin, unit: g/dL, analyte: albumin, range: [1.8, 5], limits: [0.3, 8], decimals: 1 }
  bilirubin: { label: Total bilirubin, unit: mg/dL, analyte: bilirubin, range: [0.3, 13], limits: [0.01, 90], decimals: 1 }
  ast: { label: Aspartate aminotransferase, unit: U/L, range: [12, 250], limits: [1, 50000], decimals: 0 }
  alt: { label: Alanine aminotransferase, unit: U/L, range: [10, 250], limits: [1, 50000], decimals: 0 }
  total_cholesterol: { label: Total cholesterol, unit: mg/dL, analyte: cholesterol, range: [130, 310], limits: [20, 2500], decimals: 0 }
  hdl: { label: HDL cholesterol, unit: mg/dL, analyte: cholesterol, range: [25, 90], limits: [1, 250], decimals: 0 }
  ldl: { label: LDL cholesterol, unit: mg/dL, analyte: cholesterol, range: [50, 220], limits: [1, 1500], decimals: 0 }
  triglycerides: { label: Triglycerides, unit: mg/dL, analyte: triglycerides, range: [50, 390], limits: [5, 30000], decimals: 0 }
  insulin: { label: Fasting insulin, unit: µIU/mL, analyte: insulin, range: [2, 40], limits: [0.1, 2000], decimals: 1 }
  hba1c: { label: Hemoglobin A1c, unit: '%', analyte: hba1c, range: [4.8, 12.5], limits: [2, 25], decimals: 1 }
  crp: { label: C-reactive protein, unit: mg/L, range: [1, 250], limits: [0, 800], decimals: 0 }

  # Blood count and clotting
  hemoglobin: { label: Hemoglobin, unit: g/dL, analyte: hemoglobin, range: [7, 17], limits: [1, 27], decimals: 1 }
  hematocrit: { label: Hematocrit, unit: '%', range: [22, 52], limits: [3, 85], decimals: 0 }
  wbc: { label: White blood cell count, unit: 10^9/L, range: [2, 25], limits: [0, 1000], decimals: 1 }
  platelets: { label: Platelet count, unit: 10^9/L, range: [20, 450], limits: [0.5, 5000], decimals: 0 }
  inr: { label: International normalized ratio, range: [0.9, 3.5], limits: [0.4, 25], decimals: 1 }

  # Urine
  urine_sodium: { label: Urine sodium, unit: mEq/L, analyte: sodium, range: [8, 120], limits: [0, 500], decimals: 0 }
  urine_creatinine: { label: Urine creatinine, unit: mg/dL, analyte: creatinine, range: [25, 220], limits: [1, 1000], decimals: 0 }

  # Heart and circulation
  ejection_fraction: { label: Left ventricular ejection fraction, unit: '%', range: [20, 70], limits: [3, 95], decimals: 0 }
  lv_diastolic_diameter: { label: Left ventricular end-diastolic diameter, unit: cm, range: [3.8, 6.5], limits: [0.5, 12], decimals: 1 }
  posterior_wall: { label: Posterior wall thickness at end-diastole, unit: cm, range: [0.6, 1.6], limits: [0.1, 5], decimals: 1 }
  right_atrial_pressure: { label: Mean right atrial pressure, unit: mmHg, range: [1, 18], limits: [-5, 50], decimals: 0 }
  mean_pulmonary_pressure: { label: Mean pulmonary artery pressure, unit: mmHg, range: [12, 55], limits: [2, 150], decimals: 0 }
  wedge_pressure: { label: Pulmonary artery wedge pressure, unit: mmHg, range: [4, 28], limits: [0, 70], decimals: 0 }
  sao2: { label: Arterial oxygen saturation, unit: '%', range: [88, 100], limits: [10, 100], decimals: 0 }
  svo2: { label: Mixed venous oxygen saturation, unit: '%', range: [50, 78], limits: [5, 100], decimals: 0 }

  # Ventilation
  tidal_volume: { label: Tidal volume, unit: mL, range: [300, 650], limits: [1, 4000], decimals: 0 }
  peep: { label: Positive end-expiratory pressure, unit: cmH2O, range: [4, 14], limits: [0, 45], decimals: 0 }
  plateau_pressure: { label: Plateau pressure, unit: cmH2O, range: [16, 32], limits: [1, 100], decimals: 0 }
  peak_pressure: { label: Peak inspiratory pressure, unit: cmH2O, range: [20, 45], limits: [1, 130], decimals: 0 }
  fev1: { label: Forced expiratory volume in one second, unit: L, range: [1, 4], limits: [0.1, 9], decimals: 2 }

  # Further laboratory values
  measured_osmolality: { label: Measured serum osmolality, unit: mOsm/kg, range: [260, 340], limits: [150, 600], decimals: 0 }
  urine_osmolality: { label: Urine osmolality, unit: mOsm/kg, range: [100, 900], limits: [20, 1600], decimals: 0 }
  urine_potassium: { label: Urine potassium, unit: mEq/L, range: [8, 70], limits: [0, 300], decimals: 0, analyte: potassium }
  ast_upper_limit: { label: Upper limit of normal for AST, unit: U/L, range: [32, 45], limits: [15, 100], decimals: 0 }
  prothrombin_time: { label: Prothrombin time, unit: s, range: [12, 30], limits: [5, 200], decimals: 1 }
  rbc: { label: Red blood cell count, unit: 10^12/L, range: [3, 6], limits: [0.3, 10], decimals: 2 }
  reticulocytes: { label: Reticulocytes, unit: '%', range: [0.3, 12], limits: [0, 80], decimals: 1 }
  esr: { label: Erythrocyte sedimentation rate, unit: mm/h, range: [4, 100], limits: [1, 200], decimals: 0 }

  # Diagnostic tests
  sensitivity: { label: Sensitivity, unit: '%', range: [55, 99], limits: [0, 100], decimals: 0 }
  specificity: { label: Specificity, unit: '%', range: [55, 98], limits: [0, 100], decimals: 0 }
  prevalence: { label: Prevalence, unit: '%', range: [1, 50], limits: [0, 100], decimals: 0 }

  # Findings
  pregnant: { label: Pregnancy, type: boolean, only_for: female }
  smoker: Current smoker
  hypertension: History of hypertension
  diabetes: Diabetes mellitus
  heart_failure: Congestive heart failure
  stroke_or_tia: Previous stroke or transient ischemic attack
  previous_vte: Previous deep vein thrombosis or pulmonary embolism
  hemoptysis: Hemoptysis
  confusion: Confusion
  altered_mental_status: Altered mental status
