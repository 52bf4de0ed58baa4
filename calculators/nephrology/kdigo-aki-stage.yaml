format: 1
name: KDIGO stage of acute kidney injury
variant: >-
  The higher of the creatinine and urine stages in adults, or 0 for no injury. A creatinine of 4
  mg/dL is stage 3 only with an acute rise.
citation: KDIGO Acute Kidney Injury Work Group. Kidney Int Suppl 2012;2:1-138.
inputs:
  creatinine:
  baseline_creatinine: { from: creatinine, label: Baseline creatinine within the past 7 days, range: [0.5, 1.6] }
  creatinine_rise: { from: creatinine, label: Rise in creatinine within 48 hours, range: [0, 0.6], limits: [0, 20], default: 0 }
  urine_rate: { label: Urine output, unit: mL/kg/h, range: [0.1, 1.2], limits: [0, 30], optional: true }
  urine_hours: { label: Duration of that urine output, unit: h, range: [2, 30], limits: [0, 1000], optional: true }
  renal_replacement: Renal replacement therapy started
constraints:
  - { rule: creatinine_rise < creatinine, message: must be below the current creatinine }
steps:
  - { name: ratio, label: Creatinine against baseline, formula: creatinine / baseline_creatinine }
  - { name: acute, label: Acute rise, formula: ratio >= 1.5 or creatinine_rise >= 0.3 }
  - name: by_creatinine
    label: Stage by creatinine
    formula: "not acute ? 0 : ratio >= 3 or creatinine >= 4 ? 3 : ratio >= 2 ? 2 : 1"
  - name: oliguria
    label: Oliguria for 6 hours or more
    formula: (given(urine_rate) or given(urine_hours)) and urine_rate < 0.5 and urine_hours >= 6
  - name: by_urine
    label: Stage by urine output
    formula: "not oliguria ? 0 : urine_hours < 12 ? 1 : urine_rate == 0 or (urine_rate < 0.3 and urine_hours >= 24) ? 3 : 2"
points:
  - { label: Stage, of: 'renal_replacement ? 3 : max(by_creatinine, by_urine)' }
examples:
  - inputs: { creatinine: 1.5, baseline_creatinine: 1, urine_rate: 0.4, urine_hours: 12 }
    result: 2
    source: >-
      Worked separately, stage 1 by creatinine and stage 2 by 12 hours of oliguria.
      medical-calc-mcp's code gives the same.
    cross_checked: true
