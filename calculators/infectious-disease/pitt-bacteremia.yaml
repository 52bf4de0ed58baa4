format: 1
name: Pitt bacteremia score
variant: The 14-point score, with temperature.
citation: Paterson DL, et al. Ann Intern Med 2004;140:26-32.
inputs:
  temperature:
  hypotension: Systolic pressure below 90 mmHg, an acute fall in pressure, or vasopressors
  ventilated: Mechanical ventilation
  cardiac_arrest: Cardiac arrest
  mental_status:
    label: Mental status
    options:
      alert: 0
      disoriented: 1
      stuporous: 2
      comatose: 4
points:
  - { of: temperature, bands: { '<= 35': 2, '<= 36': 1, '< 39': 0, '< 40': 1, else: 2 } }
  - { when: hypotension, points: 2 }
  - { when: ventilated, points: 2 }
  - { when: cardiac_arrest, points: 4 }
  - { of: mental_status }
examples:
  - inputs: { temperature: 39, hypotension: true, mental_status: stuporous }
    result: 5
    source: >-
      Worked separately, 1 + 2 + 2. medical-calc-mcp's code gives the same.
    cross_checked: true
