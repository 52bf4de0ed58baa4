/**
 * What holds in a believable patient, though a real one may break it and the calculators accept
 * that. A rule applies to every calculator that has all of its inputs, in the dictionary's units.
 */
export const PHYSIOLOGY: readonly string[] = [
  // Build
  'weight < 35 ? 12.5 <= weight / (height / 100) ** 2 <= 22 : 17 <= weight / (height / 100) ** 2 <= 44',
  "height < 140 or (sex == 'female' ? height <= 182 : height >= 158)",
  'age >= 16 ? weight >= 40 : 0.75 <= weight / (age < 1 ? 4 + 6 * age : 7 + 2.7 * age) <= 1.45',
  'age >= 16 ? height >= 140 : 0.9 <= height / (age < 1 ? 52 + 24 * age : 75 + 6.2 * age) <= 1.1',
  '0.7 <= waist / hip <= 1.12',
  '0.38 <= waist / height <= 0.78',
  'abs(waist - (2.3 * bmi + 31)) <= 14',
  'abs(waist - (2.3 * weight / (height / 100) ** 2 + 31)) <= 14',
  'abs(bsa - sqrt(weight * height / 3600)) <= 0.05',
  'abs(bsa - 0.1173 * weight ** 0.6466) <= 0.15',
  'abs(bmi - weight / (height / 100) ** 2) <= 0.3',

  // Circulation
  'systolic_bp - diastolic_bp >= 20 and 0.45 <= diastolic_bp / systolic_bp <= 0.78',
  'abs(mean_arterial_pressure - (systolic_bp + 2 * diastolic_bp) / 3) <= 4',
  '0.62 <= mean_arterial_pressure / systolic_bp <= 0.85',
  '350 <= qt_interval * (heart_rate / 60) ** 0.4 <= 540',
  '28 <= 1000 * cardiac_output / heart_rate <= 120',
  '1.5 <= cardiac_output / bsa <= 4.8',
  'temperature < 39 or heart_rate >= 80',
  'mean_arterial_pressure <= 65 + age_months / 6',
  'killip_class < 4 or systolic_bp < 100',
  'abs(right_arm - left_arm) <= 14',
  'abs(dorsalis_pedis - posterior_tibial) <= 25',
  'mean_pulmonary_pressure - wedge_pressure >= 4',
  '0.8 <= septum / posterior_wall <= 1.5',

  // Breathing and acid-base balance
  'abs(ph - 6.1 - log10(bicarbonate / (0.03 * paco2))) <= 0.03',
  '10 <= 0.03 * paco2 * 10 ** (ph - 6.1) <= 42',
  'pao2 <= 7.13 * fio2 - 42',
  'pao2 <= 7.13 * fio2 - paco2 / 0.8 - 3',
  'abs(spo2 - 100 / (23400 / (pao2 ** 3 + 150 * pao2) + 1)) <= 3',
  '20 <= 7.13 * fio2 - aa_gradient - 50 <= 400',
  'abs(7.13 * fio2 - aa_gradient - pao2 - 52) <= 25',
  'plateau_pressure - peep >= 7',
  'peak_pressure - peep >= 9',
  '3 <= sodium - chloride - bicarbonate <= 36',

  // Chemistry and blood count
  '6 <= bun / creatinine <= 45',
  '2.1 <= urea / creatinine <= 16',
  '0.4 <= ast / alt <= 3',
  'total_cholesterol - hdl >= 65',
  'total_cholesterol - hdl - triglycerides / 5 >= 35',
  'abs(total_cholesterol - hdl - triglycerides / 5 - ldl) <= 12',
  '2.8 <= hematocrit / hemoglobin <= 3.2',
  '0.5 <= glucose / (28.7 * hba1c - 46.7) <= 1.8',
  '0.4 <= day_7_bilirubin / initial_bilirubin <= 1.5',
  'creatinine_rise <= max(0, creatinine - baseline_creatinine) + 0.1',
  'not renal_disease or bun >= 20',
  'not dialysis or creatinine >= 2',
  'not acute_renal_failure or creatinine >= 1.5',

  // Consciousness
  'abs((eye - 1) / 3 - (motor - 1) / 5) <= 0.7 and verbal <= motor and (verbal < 4 or eye >= 3 and motor >= 5)',
  'abs(eye - motor) <= 2 and brainstem >= min(motor, 3) and (eye < 4 or brainstem >= 3)',
  'consciousness < 2 or questions == 2 and commands >= 1',
  'aphasia < 2 or questions >= 1',
  'consciousness == 0 and cyanosis == 0 or retractions >= 2 and air_entry >= 1',

  // History
  'not nursing_home or age >= 60',
  'not dementia or age >= 58',
  'not stroke_or_tia or age >= 35',
  'not heart_failure or age >= 30',
  'not myocardial_infarction or age >= 38',
  'not (leukemia and lymphoma)',
  "not hormone_use or sex == 'female'",
  'not (hormone_use and pregnant_or_postpartum)',

  // Treatment
  'not cardiac_arrest or ventilated',
  'not fixed_pupils or ventilated and not elective',
  'gcs > 8 or ventilated',
  'gcs > 8 or respiratory_support',
  'fio2 <= 60 or respiratory_support',
  'steroid != target_steroid and 2 <= 5 * dose / steroid <= 125',
]
