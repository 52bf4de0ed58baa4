import { curb65, glasgowComa, pneumoniaSeverity } from './criteria.js'
import {
  atLimit,
  call,
  fraction,
  keep,
  lookUp,
  rename,
  sexOf,
  type Translators,
} from './translation.js'

const NORMAL_SIGNS = { temperature: 37, heart_rate: 80, respiratory_rate: 16, wbc: 8 }

export const MCP_ACUTE_CARE: Translators = {
  abcd2: (p) =>
    call('abcd2', {
      age: atLimit(p.age_gte_60, 60, 59),
      systolic_bp: atLimit(p.bp_gte_140_90, 140, 139),
      diastolic_bp: 89,
      features: lookUp(p.clinical_features, { speech_only: 1, unilateral_weakness: 2 }),
      duration: lookUp(p.duration_minutes, { lt_10: 9, '10_to_59': 10, gte_60: 60 }),
      diabetes: p.diabetes,
    }),
  apache_ii: (p) =>
    call(
      'apache-ii',
      keep(p, 'age', 'temperature', 'mean_arterial_pressure', 'heart_rate', 'respiratory_rate'),
      keep(p, 'pao2', 'hematocrit'),
      rename(p, {
        ph: 'arterial_ph',
        gcs: 'gcs_score',
        creatinine: 'serum_creatinine',
        potassium: 'serum_potassium',
        sodium: 'serum_sodium',
        wbc: 'wbc_count',
      }),
      { fio2: fraction(p.fio2) },
    ),
  cam_icu: () => 'CAM-ICU is a copyrighted instrument',
  centor_score: (p) =>
    p.age_group
      ? call('centor-mcisaac', {
          age: lookUp(p.age_group, { pediatric: 14, older_adult: 45 }),
          temperature: atLimit(p.fever, 38.1, 38),
          tonsillar_exudate: p.tonsillar_exudates,
          tender_cervical_nodes: p.tender_anterior_cervical_nodes,
          cough_absent: p.absence_of_cough,
        })
      : call('centor', {
          fever: p.fever,
          exudate: p.tonsillar_exudates,
          tender_nodes: p.tender_anterior_cervical_nodes,
          cough: !p.absence_of_cough,
        }),
  cpis: (p) =>
    call('cpis', {
      temperature: lookUp(p.temperature_category, { normal: 38.4, elevated: 38.5, high: 39 }),
      wbc: lookUp(p.wbc_category, { normal: 11, abnormal: 11.1 }),
      band_forms: p.band_forms_gte_50,
      secretions: lookUp(p.secretions, { none: 'scant', moderate: 'abundant' }),
      pao2: atLimit(p.pao2_fio2_lte_240_no_ards, 120, 121),
      fio2: 50,
      radiograph: lookUp(p.chest_xray, { no_infiltrate: 'none' }),
      culture: p.culture_growth === 'none_light' ? 0 : p.gram_stain_matches ? 2 : 1,
    }),
  curb65: (p) =>
    curb65(
      rename(p, {
        confusion: 'confusion',
        age: 'age_gte_65',
        bun: 'bun_gt_19_or_urea_gt_7',
        respiratory_rate: 'respiratory_rate_gte_30',
        blood_pressure: 'sbp_lt_90_or_dbp_lte_60',
      }),
    ),
  fisher_grade: (p) => {
    const subarachnoid_blood = p.no_blood ? 'none' : p.thick_sah ? 'thick' : 'thin'
    return p.use_modified
      ? call('modified-fisher', { subarachnoid_blood, intraventricular: p.ivh_present })
      : call('fisher', { subarachnoid_blood, clot_elsewhere: p.ivh_present })
  },
  four_score: (p) =>
    call('four-score', {
      eye: p.eye_response,
      motor: p.motor_response,
      brainstem: p.brainstem_reflexes,
      respiration: p.respiration,
    }),
  glasgow_coma_scale: (p) => glasgowComa('glasgow-coma-scale', p),
  hunt_hess: (p) => call('hunt-hess', { state: p.grade }),
  ich_score: (p) =>
    call('ich-score', keep(p, 'age', 'infratentorial'), {
      gcs: p.gcs_score,
      volume: p.ich_volume_ml,
      intraventricular: p.ivh_present,
    }),
  iss: (p) =>
    call(
      'injury-severity-score',
      rename(p, {
        head: 'head_neck_ais',
        face: 'face_ais',
        chest: 'chest_ais',
        abdomen: 'abdomen_ais',
        extremities: 'extremity_ais',
        external: 'external_ais',
      }),
    ),
  kdigo_aki: (p) =>
    call('kdigo-aki-stage', {
      creatinine: p.current_creatinine,
      baseline_creatinine: p.baseline_creatinine ?? p.current_creatinine,
      creatinine_rise: p.creatinine_increase_48h,
      urine_rate: p.urine_output_ml_kg_h,
      urine_hours: p.urine_output_duration_hours,
      renal_replacement: p.on_rrt,
    }),
  modified_rankin_scale: (p) => call('modified-rankin', { state: p.mrs_score }),
  news2_score: (p) =>
    call('news2', keep(p, 'heart_rate', 'respiratory_rate', 'spo2', 'systolic_bp', 'temperature'), {
      consciousness: lookUp(p.consciousness, { A: 'alert' }),
      on_oxygen: p.on_supplemental_o2,
    }),
  nihss: (p) =>
    call(
      'nihss',
      keep(p, 'visual_fields', 'facial_palsy', 'dysarthria'),
      rename(p, {
        consciousness: 'loc',
        questions: 'loc_questions',
        commands: 'loc_commands',
        gaze: 'best_gaze',
        left_arm: 'motor_arm_left',
        right_arm: 'motor_arm_right',
        left_leg: 'motor_leg_left',
        right_leg: 'motor_leg_right',
        ataxia: 'limb_ataxia',
        sensory_loss: 'sensory',
        aphasia: 'best_language',
        inattention: 'extinction_inattention',
      }),
    ),
  pitt_bacteremia: (p) =>
    call('pitt-bacteremia', keep(p, 'cardiac_arrest', 'hypotension', 'mental_status'), {
      ventilated: p.mechanical_ventilation,
      temperature: lookUp(p.temperature_category, { normal: 36.1, low_mild: 36, extreme: 40 }),
    }),
  psi_port: (p) =>
    pneumoniaSeverity(
      rename(p, {
        respiratory_rate: 'respiratory_rate_gte_30',
        systolic_bp: 'systolic_bp_lt_90',
        temperature: 'temperature_abnormal',
        pulse: 'pulse_gte_125',
        blood_ph: 'arterial_ph_lt_7_35',
        bun: 'bun_gte_30',
        sodium: 'sodium_lt_130',
        glucose: 'glucose_gte_250',
        hematocrit: 'hematocrit_lt_30',
        oxygen_pressure: 'pao2_lt_60_or_sao2_lt_90',
      }),
      {
        ...keep(p, 'neoplastic_disease', 'liver_disease', 'renal_disease'),
        ...keep(p, 'altered_mental_status', 'pleural_effusion'),
        age: p.age_years,
        sex: sexOf(p.female),
        nursing_home: p.nursing_home_resident,
        heart_failure: p.chf,
        stroke_or_tia: p.cerebrovascular_disease,
      },
    ),
  qsofa_score: ({ altered_mentation, ...p }) =>
    call('qsofa', p, { altered_mental_status: altered_mentation }),
  rass: (p) => call('rass', { state: p.rass_score }),
  sirs_criteria: ({ bands_percent, ...p }) =>
    call('sirs', NORMAL_SIGNS, p, { band_forms: bands_percent }),
}
