format: 1
name: Estimated due date
variant: Naegele's rule as 280 days, moved by the cycle's difference from 28 days.
citation: ACOG Committee Opinion 700. Obstet Gynecol 2017;129:e150-e154.
inputs:
  last_menstrual_period:
  cycle_length: { label: Menstrual cycle length, unit: days, range: [21, 35], limits: [14, 90], integer: true, default: 28 }
formula: last_menstrual_period + 280 + (cycle_length - 28)
output: { kind: date }
examples:
  - inputs: { last_menstrual_period: 2024-01-01, cycle_length: 31 }
    result: 2024-10-10
    source: Worked separately, day 1 + 283 is day 284 of a leap year.
    cross_checked: false
  - inputs: { last_menstrual_period: 2021-02-13, cycle_length: 24 }
    result: 2021-11-16
    source: The reference code of MedCalc-Bench Verified 1.0.3, run on these inputs.
    cross_checked: true
