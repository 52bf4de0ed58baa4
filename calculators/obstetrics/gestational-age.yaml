format: 1
name: Gestational age
variant: Completed weeks and days since the last menstrual period began.
citation: ACOG Committee Opinion 700. Obstet Gynecol 2017;129:e150-e154.
inputs:
  last_menstrual_period:
  current_date: { label: Current date, type: date }
constraints:
  - rule: 0 <= current_date - last_menstrual_period <= 350
    message: must be on the day of the last menstrual period, or up to 50 weeks after it
formula: current_date - last_menstrual_period
output: { kind: gestational-age, range: [28, 294] }
examples:
  - inputs: { last_menstrual_period: 2023-03-01, current_date: 2023-06-10 }
    result: 14 weeks 3 days
    source: Worked separately, 31 + 30 + 31 + 9 = 101 days.
    cross_checked: false
  - inputs: { last_menstrual_period: 2023-03-01, current_date: 2023-12-01 }
    result: 39 weeks 2 days
    source: The reference code of MedCalc-Bench Verified 1.0.3, run on these inputs.
    cross_checked: true
