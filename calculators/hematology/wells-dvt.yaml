format: 1
name: Wells score for deep vein thrombosis
variant: The 2003 model, with a point for previous thrombosis.
citation: Wells PS, et al. N Engl J Med 2003;349:1227-1235.
medcalc_env: { scales: [20, 28] }
inputs:
  active_cancer: Cancer, treated within 6 months or palliative
  bedridden_or_surgery: Recently bedridden for 3 days or more, or major surgery within 12 weeks
  calf_swelling: Calf at least 3 cm larger than the other
  collateral_veins: Collateral (nonvaricose) superficial veins
  entire_leg_swollen: Swelling of the entire leg
  deep_vein_tenderness: Tenderness along the deep veins
  pitting_edema: Pitting edema confined to the symptomatic leg
  leg_immobilized: Paralysis, paresis or a recent plaster cast of the leg
  previous_dvt: Previous deep vein thrombosis
  alternative_diagnosis: Another diagnosis at least as likely as deep vein thrombosis
points:
  - { when: active_cancer, points: 1 }
  - { when: bedridden_or_surgery, points: 1 }
  - { when: calf_swelling, points: 1 }
  - { when: collateral_veins, points: 1 }
  - { when: entire_leg_swollen, points: 1 }
  - { when: deep_vein_tenderness, points: 1 }
  - { when: pitting_edema, points: 1 }
  - { when: leg_immobilized, points: 1 }
  - { when: previous_dvt, points: 1 }
  - { when: alternative_diagnosis, points: -2 }
interpretation: { '< 2': Deep vein thrombosis unlikely, else: Deep vein thrombosis likely }
examples:
  - inputs: { pitting_edema: true, alternative_diagnosis: true }
    result: -1
    source: Worked separately, 1 - 2.
    cross_checked: false
  - inputs: { active_cancer: true, bedridden_or_surgery: true, entire_leg_swollen: true, deep_vein_tenderness: true, leg_immobilized: true, alternative_diagnosis: true }
    result: 3
    source: The reference code of MedCalc-Bench Verified 1.0.3, run on these inputs.
    cross_checked: true
