import { childPugh, curb65, glasgowComa, heartScore, pneumoniaSeverity } from './criteria.js'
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

/** CalcQA's own order, for the codes that its vectors use. */
const MICA_PROCEDURES = { 11: 'thyroid' }

function apacheInputs(p: Params): Params {
  const { white_blood_cell_count, a_a_gradient, history_of_severe_organ_insufficiency, ...rest } = p
  return {
    ...rest,
    wbc: white_blood_cell_count,
    aa_gradient: a_a_gradient,
    chronic_organ_failure: history_of_severe_organ_insufficiency,
  }
}

export const CALCQA: Translators = {
  'APACHE II Score': (p) => call('apache-ii', apacheInputs(p)),
  // Only the parameters that some vector sets.
  'Caprini Score for Venous Thromboembolism (2005)': (p) =>
    call('caprini', {
      age: p.age,
      surgery: lookUp(p.surgery_type, { 0: 'none', 1: 'minor', 2: 'major', 5: 'arthroplasty' }),
      recent_major_surgery: p.major_surgery,
      recent_stroke: p.stroke,
      hormone_use: p.contraceptives_hormones,
    }),
  'Centor Score (Modified/McIsaac) for Strep Pharyngitis': (p) =>
    call('centor-mcisaac', keep(p, 'age', 'temperature'), {
      tonsillar_exudate: p.exudate_swelling,
      tender_cervical_nodes: p.tender_swollen_lymph_nodes,
      cough_absent: !p.cough,
    }),
  'CHA2DS2-VASc Score for Atrial Fibrillation Stroke Risk': (p) =>
    call('cha2ds2-vasc', keep(p, 'age', 'sex'), {
      heart_failure: p.history_of_congestive_heart_failure,
      hypertension: p.history_of_hypertension,
      stroke_or_tia: p.history_of_stroke_tia_thromboembolism,
      vascular_disease: p.history_of_vascular_disease,
      diabetes: p.history_of_diabetes,
    }),
  'Child-Pugh Score for Cirrhosis Mortality': (p) => childPugh(p, p.encephalopathy),
  'CKD-EPI Equations for Glomerular Filtration Rate (GFR)': (p) =>
    call('ckd-epi-2021', { age: p.age, creatinine: p.serum_creatinine, sex: sexOf(p.gender) }),
  'CURB-65 Score for Pneumonia Severity': curb65,
  'Fibrosis-4 (FIB-4) Index for Liver Fibrosis': (p) => call('fib-4', p),
  'Framingham Risk Score for Hard Coronary Heart Disease': (p) =>
    call('framingham-hard-chd', keep(p, 'age', 'total_cholesterol', 'systolic_bp'), {
      sex: sexOf(!p.sex),
      smoker: p.smoker_status,
      hdl: p.hdl_cholesterol,
      bp_treated: p.bp_medication,
    }),
  'GAD-7 (General Anxiety Disorder-7)': (p) =>
    call('gad-7', keep(p, 'restlessness', 'irritability'), {
      nervousness: p.nervous,
      uncontrolled_worry: p.control_worrying,
      excessive_worry: p.worry_too_much,
      tension: p.trouble_relaxing,
      dread: p.fear_of_awful_events,
    }),
  'Glasgow Coma Scale/Score (GCS)': (p) => glasgowComa('glasgow-coma-scale', p),
  'Glasgow-Blatchford Bleeding Score (GBS)': (p) =>
    call('glasgow-blatchford', keep(p, 'hemoglobin', 'bun', 'systolic_bp', 'melena', 'syncope'), {
      sex: sexOf(!p.sex),
      heart_rate: atLimit(p.heart_rate, 100, 99),
      liver_disease: p.hepatic_disease,
      heart_failure: p.cardiac_failure,
    }),
  'Gupta Perioperative Risk for Myocardial Infarction or Cardiac Arrest (MICA)': (p) =>
    call('gupta-mica', keep(p, 'age', 'asa_class'), {
      functional_status: lookUp(p.functional_status, [
        'independent',
        'partially_dependent',
        'totally_dependent',
      ]),
      creatinine: p.creatinine === 2 ? undefined : atLimit(p.creatinine, 1.51, 1.5),
      procedure: lookUp(p.procedure_type, MICA_PROCEDURES),
    }),
  'HEART Score for Major Cardiac Events': (p) => heartScore(p, p.ekg_score),
  'Mean Arterial Pressure (MAP)': (p) => call('mean-arterial-pressure', p),
  'MELD Na (UNOS/OPTN)': (p) =>
    call('meld-na', keep(p, 'creatinine', 'bilirubin', 'inr', 'sodium'), {
      dialysis: Number(p.dialysis_treatments) >= 2 || Number(p.cvvhd_hours) >= 24,
    }),
  'PHQ-9 (Patient Health Questionnaire-9)': (p) =>
    call(
      'phq-9',
      rename(p, {
        interest: 'interest_pleasure',
        mood: 'feeling_down',
        sleep: 'sleep_issues',
        energy: 'tired_energy',
        appetite: 'appetite_issues',
        self_worth: 'self_feeling',
        concentration: 'concentration',
        movement: 'activity_level',
        self_harm: 'suicidal_thoughts',
      }),
    ),
  'Pregnancy Due Dates Calculator': (p) =>
    call('due-date', p, {
      last_menstrual_period: String(p.last_menstrual_period).replaceAll('/', '-'),
    }),
  'PSI/PORT Score: Pneumonia Severity Index for CAP': (p) =>
    pneumoniaSeverity(p, {
      ...keep(p, 'age', 'sex', 'neoplastic_disease', 'liver_disease', 'renal_disease'),
      ...keep(p, 'altered_mental_status', 'pleural_effusion'),
      nursing_home: p.nursing_home_resident,
      heart_failure: p.chf_history,
      stroke_or_tia: p.cerebrovascular_disease,
    }),
  'Revised Cardiac Risk Index for Pre-Operative Risk': (p) =>
    call('revised-cardiac-risk-index', {
      high_risk_surgery: p.elevated_risk_surgery,
      ischemic_heart_disease: p.history_of_ischemic_heart_disease,
      heart_failure: p.history_of_congestive_heart_failure,
      stroke_or_tia: p.history_of_cerebrovascular_disease,
      insulin_treatment: p.preop_treatment_with_insulin,
      creatinine: atLimit(p.preop_creatinine_above_threshold, 2.01, 2),
    }),
  'Sodium Correction for Hyperglycemia': (p) =>
    call('sodium-correction-hyperglycemia', {
      sodium: p.measured_sodium,
      glucose: p.serum_glucose,
    }),
}
