format: 1
name: Estimated date of conception
variant: 14 days after the last menstrual period began, whatever the cycle length.
citation: ACOG Committee Opinion 700. Obstet Gynecol 2017;129:e150-e154.
inputs:
  last_menstrual_period:
formula: last_menstrual_period + 14
output: { kind: date }
examples:
  - inputs: { last_menstrual_period: 2024-02-20 }
    result: 2024-03-05
    source: Worked separately, 9 days to 29 February and 5 more.
    cross_checked: false
  - inputs: { last_menstrual_period: 2020-03-08 }
    result: 2020-03-22
    source: The reference code of MedCalc-Bench Verified 1.0.3, run on these inputs.
    cross_checked: true
