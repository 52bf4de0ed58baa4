import {
  type Call,
  call,
  fraction,
  keep,
  lookUp,
  type Params,
  rename,
  type Translators,
} from './translation.js'

const WATER_GROUPS: Record<string, Params> = {
  adult_male: { sex: 'male', age: 40 },
  adult_female: { sex: 'female', age: 40 },
  elderly_female: { sex: 'female', age: 75 },
  child: { sex: 'male', age: 6 },
}

function opioidDose(p: Params): Call | string {
  const name = String(p.opioid_name)
  const id = 'morphine-milligram-equivalents'
  if (p.custom_conversion_factor) return "the caller's own factor is no published formula"
  if (name.startsWith('buprenorphine')) return 'the CDC gives buprenorphine no factor'
  if (name === 'fentanyl_transdermal') return call(id, { fentanyl_patch: p.fentanyl_mcg_hr })
  return call(id, { [name]: p.daily_dose_mg, [`${name}_per_day`]: 1 })
}

export const MCP_FORMULAS: Translators = {
  aa_gradient: (p) =>
    call('aa-gradient', keep(p, 'pao2', 'paco2', 'atmospheric_pressure'), {
      fio2: fraction(p.fio2),
    }),
  acef_ii: (p) =>
    call('acef-ii', keep(p, 'age', 'creatinine'), {
      ejection_fraction: p.lvef,
      emergency_surgery: p.emergency,
      hematocrit: 40,
    }),
  anion_gap: (p) => call(p.albumin ? 'albumin-corrected-anion-gap' : 'anion-gap', p),
  body_surface_area: (p) =>
    call(`bsa-${lookUp(p.formula, { dubois: 'du-bois' })}`, {
      height: p.height_cm,
      weight: p.weight_kg,
    }),
  ckd_epi_2021: (p) =>
    call('ckd-epi-2021', keep(p, 'age', 'sex'), { creatinine: p.serum_creatinine }),
  cockcroft_gault: (p) =>
    call('cockcroft-gault', keep(p, 'age', 'sex'), {
      creatinine: p.creatinine_mg_dl,
      weight: p.weight_kg,
      // A vector without a height means the actual weight, which ours uses for a low BMI.
      height: p.height_cm ?? 250,
    }),
  corrected_calcium: (p) =>
    call('corrected-calcium', { calcium: p.calcium_mg_dl, albumin: p.albumin_g_dl }),
  corrected_qt: (p) => call(`qtc-${p.formula ?? 'bazett'}`, keep(p, 'qt_interval', 'heart_rate')),
  corrected_sodium: (p) =>
    call(p.formula === 'hillier' ? 'sodium-correction-hyperglycemia' : 'sodium-correction-katz', {
      sodium: p.measured_sodium,
      glucose: { value: p.glucose, unit: p.glucose_unit },
    }),
  das28: (p) =>
    call(
      p.crp ? 'das28-crp' : 'das28-esr',
      keep(p, p.crp ? 'crp' : 'esr'),
      rename(p, {
        tender_joints: 'tender_joint_count',
        swollen_joints: 'swollen_joint_count',
        global_health: 'patient_global_assessment',
      }),
    ),
  delta_ratio: (p) =>
    p.normal_ag
      ? 'our normal anion gap is fixed at 12'
      : call('delta-ratio', {
          sodium: 140,
          bicarbonate: p.bicarbonate,
          chloride: 140 - Number(p.bicarbonate) - Number(p.anion_gap),
        }),
  fena: (p) =>
    call('fena', keep(p, 'urine_sodium', 'urine_creatinine'), {
      sodium: p.plasma_sodium,
      creatinine: p.plasma_creatinine,
    }),
  fib4_index: (p) =>
    call('fib-4', keep(p, 'ast', 'alt'), { age: p.age_years, platelets: p.platelet_count }),
  frax: () => 'FRAX is proprietary',
  free_water_deficit: (p) =>
    (p.target_sodium ?? 140) === 140
      ? call('free-water-deficit', WATER_GROUPS[String(p.patient_type ?? 'adult_male')] ?? {}, {
          sodium: p.current_sodium,
          weight: p.weight_kg,
        })
      : 'our target sodium is fixed at 140',
  gnri: (p) =>
    call('gnri', {
      albumin: { value: p.serum_albumin_g_l, unit: 'g/L' },
      weight: p.current_weight_kg,
      ideal_weight: p.ideal_weight_kg,
    }),
  ideal_body_weight: (p) => call('ideal-body-weight', { sex: p.sex, height: p.height_cm }),
  mabl: (p) =>
    call('allowable-blood-loss', {
      weight: p.weight_kg,
      hematocrit: p.initial_hematocrit,
      lowest_hematocrit: p.target_hematocrit,
    }),
  meld_score: (p) =>
    call('meld-na', keep(p, 'bilirubin', 'creatinine', 'inr', 'sodium'), {
      dialysis: p.on_dialysis,
    }),
  mme_calculator: opioidDose,
  osmolar_gap: (p) =>
    call('osmolal-gap', keep(p, 'sodium', 'bun', 'glucose', 'ethanol'), {
      measured_osmolality: p.measured_osm,
    }),
  parkland_formula: (p) => call('parkland', { weight: p.weight_kg, burned_area: p.tbsa_percent }),
  pediatric_dosing: () => "a drug formulary is outside the library's scope",
  pf_ratio: (p) => call('pf-ratio', { pao2: p.pao2, fio2: fraction(p.fio2) }),
  pim3: (p) =>
    call('pim3', keep(p, 'systolic_bp', 'base_excess'), {
      fixed_pupils: p.pupillary_reaction === 'both_fixed',
      elective: p.elective_admission,
      ventilated: p.mechanical_ventilation,
      recovery: p.cardiac_bypass ? 'bypass' : p.recovery_post_procedure ? 'noncardiac' : 'none',
      diagnosis:
        ['very_high', 'high', 'low'].find((risk) => p[`${risk}_risk_diagnosis`]) ?? 'unlisted',
    }),
  rox_index: (p) =>
    call('rox-index', keep(p, 'spo2', 'respiratory_rate'), { fio2: fraction(p.fio2) }),
  serum_osmolality: (p) =>
    p.ethanol
      ? {
          // Only the gap takes ethanol, so the calculated osmolality is recovered from it.
          ...call('osmolal-gap', keep(p, 'sodium', 'bun', 'glucose', 'ethanol'), {
            measured_osmolality: 350,
          }),
          report: (gap) => 350 - gap,
        }
      : call('serum-osmolality', keep(p, 'sodium', 'bun', 'glucose')),
  shock_index: (p) => call('shock-index', keep(p, 'heart_rate', 'systolic_bp')),
}
