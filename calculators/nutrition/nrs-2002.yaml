format: 1
name: Nutritional Risk Screening 2002
variant: >-
  The final screening. Nutrition scores as the worst of weight loss, intake and body mass index; the
  last counts only with an impaired general condition.
citation: Kondrup J, et al. Clin Nutr 2003;22:321-336.
medcalc_env: { formulas: [611], scales: [26] }
inputs:
  age:
  bmi: { range: [15, 30] }
  impaired_condition: Impaired general condition
  weight_loss:
    label: Weight loss
    options:
      none: { label: 5% or less in 3 months, value: 0 }
      three_months: { label: over 5% in 3 months, value: 1 }
      two_months: { label: over 5% in 2 months, value: 2 }
      one_month: { label: 'over 5% in 1 month, or over 15% in 3 months', value: 3 }
  intake:
    label: Last week's food intake against the need
    options:
      normal: { label: over 75%, value: 0 }
      reduced: { label: 50 to 75%, value: 1 }
      low: { label: 25 to 50%, value: 2 }
      minimal: { label: under 25%, value: 3 }
  disease:
    label: Severity of disease
    options:
      none: { label: normal nutritional needs, value: 0 }
      mild: { label: 'such as hip fracture, cancer, diabetes or a complicated chronic illness', value: 1 }
      moderate: { label: 'such as major abdominal surgery, stroke, severe pneumonia or blood cancer', value: 2 }
      severe: { label: 'such as head injury, marrow transplant or intensive care with APACHE above 10', value: 3 }
steps:
  - name: thinness
    label: Points for body mass index
    formula: "not impaired_condition ? 0 : bmi < 18.5 ? 3 : bmi <= 20.5 ? 2 : 0"
points:
  - { label: Nutritional status, of: 'max(thinness, weight_loss, intake)' }
  - { of: disease }
  - { of: age, bands: { '>= 70': 1, else: 0 } }
interpretation:
  '>= 3': At nutritional risk
  else: Not at risk; screen weekly
examples:
  - inputs:
      age: 70
      bmi: 19.5
      impaired_condition: true
      weight_loss: three_months
      intake: normal
      disease: mild
    result: 4
    source: Worked separately, 2 for thinness + 1 for disease + 1 for age.
    cross_checked: false
