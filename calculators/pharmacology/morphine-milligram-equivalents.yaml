format: 1
name: Morphine milligram equivalents (MME)
variant: The CDC's 2022 factors. Buccal fentanyl, which that table omits, keeps the CDC's earlier 0.13 per µg.
citation: Dowell D, et al. MMWR Recomm Rep 2022;71(3):1-95.
inputs:
  codeine: { label: Codeine dose, unit: mg, range: [15, 60], limits: [0, 5000], optional: true }
  codeine_per_day: { label: Codeine doses a day, range: [1, 4], limits: [0, 48], optional: true }
  hydrocodone: { label: Hydrocodone dose, unit: mg, range: [5, 20], limits: [0, 5000], optional: true }
  hydrocodone_per_day: { label: Hydrocodone doses a day, range: [1, 4], limits: [0, 48], optional: true }
  hydromorphone: { label: Hydromorphone dose, unit: mg, range: [2, 8], limits: [0, 5000], optional: true }
  hydromorphone_per_day: { label: Hydromorphone doses a day, range: [1, 4], limits: [0, 48], optional: true }
  methadone: { label: Methadone dose, unit: mg, range: [5, 20], limits: [0, 5000], optional: true }
  methadone_per_day: { label: Methadone doses a day, range: [1, 4], limits: [0, 48], optional: true }
  morphine: { label: Morphine dose, unit: mg, range: [10, 60], limits: [0, 5000], optional: true }
  morphine_per_day: { label: Morphine doses a day, range: [1, 4], limits: [0, 48], optional: true }
  oxycodone: { label: Oxycodone dose, unit: mg, range: [5, 30], limits: [0, 5000], optional: true }
  oxycodone_per_day: { label: Oxycodone doses a day, range: [1, 4], limits: [0, 48], optional: true }
  oxymorphone: { label: Oxymorphone dose, unit: mg, range: [5, 20], limits: [0, 5000], optional: true }
  oxymorphone_per_day: { label: Oxymorphone doses a day, range: [1, 4], limits: [0, 48], optional: true }
  tapentadol: { label: Tapentadol dose, unit: mg, range: [50, 100], limits: [0, 5000], optional: true }
  tapentadol_per_day: { label: Tapentadol doses a day, range: [1, 4], limits: [0, 48], optional: true }
  tramadol: { label: Tramadol dose, unit: mg, range: [25, 100], limits: [0, 5000], optional: true }
  tramadol_per_day: { label: Tramadol doses a day, range: [1, 4], limits: [0, 48], optional: true }
  fentanyl_buccal: { label: Buccal fentanyl dose, unit: µg, range: [100, 400], limits: [0, 5000], optional: true }
  fentanyl_buccal_per_day: { label: Buccal fentanyl doses a day, range: [1, 4], limits: [0, 48], optional: true }
  fentanyl_patch: { label: Fentanyl patch strength, unit: µg/h, range: [12, 100], limits: [0, 2000], optional: true }
steps:
  - name: codeine_mme
    formula: "given(codeine) or given(codeine_per_day) ? 0.15 * codeine * codeine_per_day : 0"
  - name: hydrocodone_mme
    formula: "given(hydrocodone) or given(hydrocodone_per_day) ? 1 * hydrocodone * hydrocodone_per_day : 0"
  - name: hydromorphone_mme
    formula: "given(hydromorphone) or given(hydromorphone_per_day) ? 5 * hydromorphone * hydromorphone_per_day : 0"
  - name: methadone_mme
    formula: "given(methadone) or given(methadone_per_day) ? 4.7 * methadone * methadone_per_day : 0"
  - name: morphine_mme
    formula: "given(morphine) or given(morphine_per_day) ? 1 * morphine * morphine_per_day : 0"
  - name: oxycodone_mme
    formula: "given(oxycodone) or given(oxycodone_per_day) ? 1.5 * oxycodone * oxycodone_per_day : 0"
  - name: oxymorphone_mme
    formula: "given(oxymorphone) or given(oxymorphone_per_day) ? 3 * oxymorphone * oxymorphone_per_day : 0"
  - name: tapentadol_mme
    formula: "given(tapentadol) or given(tapentadol_per_day) ? 0.4 * tapentadol * tapentadol_per_day : 0"
  - name: tramadol_mme
    formula: "given(tramadol) or given(tramadol_per_day) ? 0.2 * tramadol * tramadol_per_day : 0"
  - name: fentanyl_buccal_mme
    formula: "given(fentanyl_buccal) or given(fentanyl_buccal_per_day) ? 0.13 * fentanyl_buccal * fentanyl_buccal_per_day : 0"
  - name: fentanyl_patch_mme
    formula: "given(fentanyl_patch) ? 2.4 * fentanyl_patch : 0"
formula: >-
  codeine_mme + hydrocodone_mme + hydromorphone_mme + methadone_mme + morphine_mme
  + oxycodone_mme + oxymorphone_mme + tapentadol_mme + tramadol_mme + fentanyl_buccal_mme
  + fentanyl_patch_mme
output: { label: Oral morphine equivalent, unit: mg/day, decimals: 1 }
examples:
  - inputs: { oxycodone: 10, oxycodone_per_day: 4, tramadol: 50, tramadol_per_day: 2, fentanyl_patch: 25 }
    result: 140
    source: Worked separately, 60 + 20 + 60.
    cross_checked: false
  - inputs: { methadone: 50, methadone_per_day: 2, tramadol: 10, tramadol_per_day: 3 }
    result: 476
    source: The reference code of MedCalc-Bench Verified 1.0.3, run on these inputs.
    cross_checked: true
