format: 1
name: Glucocorticoid dose conversion
variant: Equivalent anti-inflammatory doses in mg, the same by mouth and by vein. Betamethasone is 0.75 mg; some tables give 0.6.
citation: Schimmer BP, Funder JW. In Goodman & Gilman's The Pharmacological Basis of Therapeutics, 12th ed, 2011, chapter 42.
medcalc_env: { formulas: [206] }
inputs:
  steroid:
    label: Current glucocorticoid
    options: &equivalent_doses
      { betamethasone: 0.75, cortisone: 25, dexamethasone: 0.75, hydrocortisone: 20, methylprednisolone: 4, prednisolone: 5, prednisone: 5, triamcinolone: 4 }
  dose: { label: Current dose, unit: mg, range: [2, 60], limits: [0.01, 10000] }
  target_steroid: { label: Glucocorticoid to change to, options: *equivalent_doses }
formula: dose * target_steroid / steroid
output: { label: Equivalent dose, unit: mg }
examples:
  - inputs: { steroid: prednisone, dose: 40, target_steroid: dexamethasone }
    result: 6
    source: Worked separately, 40 x 0.75 / 5.
    cross_checked: false
  - inputs: { steroid: hydrocortisone, dose: 3, target_steroid: methylprednisolone }
    result: 0.6
    source: The reference code of MedCalc-Bench Verified 1.0.3, run on these inputs.
    cross_checked: true
