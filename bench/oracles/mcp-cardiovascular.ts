import { heartScore } from './criteria.js'
import {
  atLimit,
  type Call,
  call,
  keep,
  type Params,
  rename,
  sexOf,
  type Translators,
} from './translation.js'

/** ATP III's ten-year risk in percent, by points from `first`. The vectors write "<1" as 0.5. */
const ATP3_RISK = {
  male: { first: -1, risks: [0.5, 1, 1, 1, 1, 1, 2, 2, 3, 4, 5, 6, 8, 10, 12, 16, 20, 25, 30] },
  female: { first: 8, risks: [0.5, 1, 1, 1, 1, 2, 2, 3, 4, 5, 6, 8, 11, 14, 17, 22, 27, 30] },
}

function atp3Risk(points: number, sex: unknown): number {
  const { first, risks } = sex === 'male' ? ATP3_RISK.male : ATP3_RISK.female
  return risks[Math.min(Math.max(points - first, 0), risks.length - 1)] as number
}

function framinghamRisk(p: Params): Call | string {
  if (p.diabetic) return 'ATP III does not score people with diabetes'
  const inputs = keep(p, 'sex', 'age', 'total_cholesterol', 'systolic_bp', 'bp_treated', 'smoker')
  return {
    ...call('framingham-atp3-points', inputs, { hdl: p.hdl_cholesterol }),
    report: (points) => atp3Risk(points, p.sex),
  }
}

function strokeRisks(p: Params): Params {
  return {
    ...keep(p, 'diabetes', 'hypertension', 'vascular_disease'),
    age: p.age_gte_75 ? 75 : atLimit(p.age_65_to_74, 65, 64),
    heart_failure: p.chf_or_lvef_lte_40,
    stroke_or_tia: p.stroke_tia_or_te_history,
  }
}

function capriniSurgery(p: Params): string {
  if (p.elective_arthroplasty) return 'arthroplasty'
  if (p.laparoscopic_surgery_gt_45min) return 'laparoscopic'
  return ['major', 'arthroscopic', 'minor'].find((kind) => p[`${kind}_surgery`]) ?? 'none'
}

export const MCP_CARDIOVASCULAR: Translators = {
  '4ts_hit': (p) => call('four-ts', p),
  caprini_vte: (p) =>
    call(
      'caprini',
      keep(p, 'varicose_veins', 'inflammatory_bowel_disease', 'swollen_legs', 'copd', 'malignancy'),
      keep(p, 'central_venous_access', 'factor_v_leiden', 'prothrombin_20210a'),
      keep(p, 'lupus_anticoagulant', 'elevated_homocysteine', 'other_thrombophilia'),
      rename(p, {
        age: 'age_years',
        acute_myocardial_infarction: 'acute_mi',
        recent_heart_failure: 'chf_lt_1mo',
        recent_sepsis: 'sepsis_lt_1mo',
        recent_pneumonia: 'lung_disease',
        previous_vte: 'history_dvt_pe',
        family_thrombosis: 'family_history_thrombosis',
        anticardiolipin_antibody: 'anticardiolipin_antibodies',
        heparin_induced_thrombocytopenia: 'hit_history',
        recent_stroke: 'stroke_lt_1mo',
        recent_fracture: 'hip_pelvis_leg_fracture_lt_1mo',
        spinal_cord_injury: 'spinal_cord_injury_lt_1mo',
        hormone_use: 'oral_contraceptives_or_hrt',
        pregnant_or_postpartum: 'pregnancy_or_postpartum',
        adverse_pregnancy_history: 'pregnancy_loss_history',
      }),
      {
        bmi: atLimit(p.obesity_bmi_gt_25, 25.1, 25),
        surgery: capriniSurgery(p),
        mobility: p.bed_confined_gt_72hr ? 'confined' : p.bed_rest_medical ? 'bed_rest' : 'normal',
        plaster_cast: p.immobilizing_cast_lt_1mo || p.leg_cast_or_brace,
      },
    ),
  chads2_va: (p) => call('cha2ds2-va', strokeRisks(p)),
  chads2_vasc: (p) => call('cha2ds2-vasc', strokeRisks(p), { sex: sexOf(p.female_sex) }),
  framingham_risk_score: framinghamRisk,
  grace_score: ({ elevated_markers, ...p }) =>
    call('grace', p, { raised_markers: elevated_markers }),
  has_bled: (p) =>
    call(
      'has-bled',
      keep(p, 'renal_disease', 'liver_disease', 'bleeding_history', 'labile_inr'),
      rename(p, {
        uncontrolled_hypertension: 'hypertension_uncontrolled',
        stroke: 'stroke_history',
        bleeding_medication: 'drugs_antiplatelet_nsaid',
      }),
      { age: atLimit(p.elderly_gt_65, 66, 65), drinks_per_week: atLimit(p.alcohol_excess, 8, 7) },
    ),
  heart_score: (p) => heartScore(p, p.ecg_score),
  perc_rule: (p) =>
    call('perc', keep(p, 'hemoptysis', 'hormone_use', 'unilateral_leg_swelling'), {
      age: atLimit(p.age_50_or_older, 50, 49),
      heart_rate: atLimit(p.heart_rate_100_or_higher, 100, 99),
      spo2: atLimit(p.o2_sat_below_95, 94, 95),
      previous_vte: p.prior_pe_dvt,
      recent_surgery_or_trauma: p.recent_surgery_trauma,
    }),
  rcri: (p) =>
    call(
      'revised-cardiac-risk-index',
      keep(p, 'heart_failure', 'high_risk_surgery', 'ischemic_heart_disease'),
      rename(p, {
        stroke_or_tia: 'cerebrovascular_disease',
        insulin_treatment: 'insulin_diabetes',
      }),
      { creatinine: atLimit(p.creatinine_above_2, 2.01, 2) },
    ),
}
