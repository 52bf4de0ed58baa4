import { childPugh, glasgowComa } from './criteria.js'
import {
  atLimit,
  call,
  keep,
  lookUp,
  type Params,
  rename,
  sexOf,
  type Translators,
} from './translation.js'

function comorbidities(p: Params): Params {
  return {
    ...keep(p, 'myocardial_infarction', 'chronic_pulmonary_disease', 'connective_tissue_disease'),
    ...keep(p, 'dementia', 'peptic_ulcer_disease', 'peripheral_vascular_disease'),
    ...keep(p, 'hemiplegia', 'aids'),
    age: p.include_age_adjustment === false ? 18 : (p.age_years ?? 18),
    stroke_or_tia: p.cerebrovascular_disease,
    heart_failure: p.congestive_heart_failure,
    chronic_kidney_disease: p.moderate_severe_renal_disease,
    liver_disease_severity: p.moderate_severe_liver_disease ? 3 : p.mild_liver_disease ? 1 : 0,
    diabetes_severity: p.diabetes_with_end_organ_damage ? 2 : p.diabetes_uncomplicated ? 1 : 0,
    solid_tumor: p.metastatic_solid_tumor ? 6 : p.any_malignancy ? 2 : 0,
  }
}

function nutritionalRisks(p: Params): Params {
  const loss = Number(p.weight_loss_percent_3m)
  const intake = Number(p.reduced_intake_percent)
  return {
    ...keep(p, 'age', 'bmi'),
    impaired_condition: true,
    weight_loss: loss > 15 ? 'one_month' : loss > 5 ? 'three_months' : 'none',
    intake: intake < 25 ? 'minimal' : intake < 50 ? 'low' : intake <= 75 ? 'reduced' : 'normal',
    disease: p.disease_severity,
  }
}

export const MCP_WARDS: Translators = {
  aims65: (p) =>
    call('aims65', keep(p, 'altered_mental_status'), {
      // The paper gives the point above 65, and the vectors from 65.
      age: atLimit(p.age_gte_65, 66, 64),
      albumin: atLimit(p.albumin_lt_3, 2.9, 3),
      inr: atLimit(p.inr_gt_1_5, 1.6, 1.5),
      systolic_bp: atLimit(p.sbp_lte_90, 90, 91),
    }),
  aldrete_score: ({ oxygen_saturation, ...p }) =>
    call('aldrete', p, { saturation: oxygen_saturation }),
  apfel_ponv: (p) =>
    call('apfel', {
      sex: sexOf(p.female_gender),
      smoker: !p.non_smoker,
      previous_sickness: p.history_motion_sickness_or_ponv,
      opioids: p.postoperative_opioids,
    }),
  apgar_score: (p) =>
    call('apgar', {
      heart_rate: lookUp(p.pulse, [0, 99, 100]),
      breathing: p.respiration,
      tone: p.activity,
      reflex: p.grimace,
      color: p.appearance,
    }),
  asa_physical_status: (p) => call('asa-physical-status', { health: p.asa_class }),
  ballard_score: (p) => call('new-ballard', p),
  bishop_score: (p) =>
    call('bishop', keep(p, 'effacement', 'consistency', 'position'), {
      dilation: lookUp(p.dilation, [0, 1, 3, 5]),
      station: lookUp(p.station, [-3, -2, -1, 1]),
    }),
  braden_scale: () => 'the Braden scale is a copyrighted instrument',
  charlson_comorbidity_index: (p) => call('charlson', comorbidities(p)),
  child_pugh: ({ encephalopathy_grade, ...p }) =>
    childPugh(
      { ...p, ascites: lookUp(p.ascites, { none: 1, mild: 2, controlled: 2, moderate_severe: 3 }) },
      encephalopathy_grade,
    ),
  ecog_performance_status: (p) => call('ecog', { activity: p.ecog_grade }),
  glasgow_blatchford: (p) =>
    call(
      'glasgow-blatchford',
      keep(p, 'sex', 'melena', 'syncope'),
      rename(p, {
        bun: 'bun_mg_dl',
        hemoglobin: 'hemoglobin_g_dl',
        systolic_bp: 'systolic_bp_mmhg',
        heart_rate: 'heart_rate_bpm',
        liver_disease: 'hepatic_disease',
        heart_failure: 'cardiac_failure',
      }),
    ),
  karnofsky_performance_scale: (p) => call('karnofsky', { activity: p.kps_score }),
  mallampati_score: (p) => call('mallampati', { view: p.mallampati_class }),
  mascc_score: (p) =>
    call('mascc', {
      burden: lookUp(p.burden_of_illness, { none_mild: 'none_or_mild' }),
      age: atLimit(p.age_lt_60, 59, 60),
      hypotension: !p.no_hypotension,
      copd: !p.no_copd,
      fungal_history: !p.solid_tumor_or_no_fungal_hx,
      dehydration: !p.no_dehydration,
      outpatient: p.outpatient_status,
    }),
  mini_cog: () => 'the Mini-Cog is a copyrighted instrument',
  nrs_2002: (p) => call('nrs-2002', nutritionalRisks(p)),
  nutric_score: ({ days_hospital_to_icu, ...p }) =>
    call('modified-nutric', p, { days_before_icu: days_hospital_to_icu }),
  palliative_prognostic_index: ({ pps_score, ...p }) =>
    call('palliative-prognostic-index', p, {
      performance: Number(pps_score) <= 20 ? 'low' : Number(pps_score) <= 50 ? 'middle' : 'high',
      oral_intake: lookUp(p.oral_intake, { minimal: 'mouthfuls' }),
    }),
  pediatric_gcs: (p) => glasgowComa('pediatric-glasgow-coma-scale', p),
  pediatric_sofa: (p) =>
    call('pediatric-sofa', keep(p, 'platelets', 'bilirubin', 'creatinine'), {
      age_months: lookUp(p.age_group, { '1-2y': 12, '5-12y': 60 }),
      pao2: p.pao2_fio2_ratio,
      fio2: 100,
      respiratory_support: p.on_mechanical_ventilation,
      mean_arterial_pressure: p.map_value ?? 75,
      vasoactive: p.vasopressor_type ? (Number(p.vasopressor_dose) > 0.1 ? 4 : 3) : 0,
      gcs: p.gcs_score,
    }),
  pews: (p) =>
    call('brighton-pews', {
      behavior: p.behavior_score,
      cardiovascular: p.cardiovascular_score,
      respiratory: p.respiratory_score,
    }),
  phq2: (p) => call('phq-2', { interest: p.interest_pleasure, mood: p.feeling_down }),
  rockall_score: (p) =>
    call('rockall', {
      age: p.age_years,
      systolic_bp: atLimit(p.shock_status === 'hypotension', 99, 100),
      heart_rate: atLimit(p.shock_status === 'tachycardia', 100, 99),
      comorbidity: lookUp(p.comorbidity, { cardiac_major: 2, renal_liver_malignancy: 3 }),
      diagnosis: lookUp(p.diagnosis, {
        mallory_weiss_no_lesion: 0,
        other_diagnosis: 1,
        gi_malignancy: 2,
      }),
      stigmata: p.stigmata_of_recent_hemorrhage === 'blood_clot_visible_vessel',
    }),
}
