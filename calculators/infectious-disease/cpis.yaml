format: 1
name: Clinical Pulmonary Infection Score
variant: >-
  Pugin's six items, 0 to 12, without progression of the infiltrate. A temperature of 36.1 to 36.4
  °C, which the table omits, scores nothing.
citation: Pugin J, et al. Am Rev Respir Dis 1991;143:1121-1129.
inputs:
  temperature:
  wbc:
  band_forms: Band forms of 50% or more
  secretions:
    label: Tracheal secretions
    options:
      scant: 0
      abundant: { label: 'abundant, not purulent', value: 1 }
      purulent: { label: abundant and purulent, value: 2 }
  pao2:
  fio2:
  ards: Acute respiratory distress syndrome
  radiograph:
    label: Infiltrate on the chest radiograph
    options:
      none: 0
      diffuse: { label: diffuse or patchy, value: 1 }
      localized: 2
  culture:
    label: Pathogens in the tracheal aspirate
    options:
      light: { label: no or light growth, value: 0 }
      heavy: { label: moderate or heavy growth, value: 1 }
      heavy_and_stained: { label: 'moderate or heavy growth, also seen on Gram stain', value: 2 }
points:
  - { of: temperature, bands: { '<= 36': 2, '< 38.5': 0, '< 39': 1, else: 2 } }
  - { label: Abnormal white count, when: wbc < 4 or wbc > 11, points: 1 }
  - label: Band forms with an abnormal count
    when: band_forms and (wbc < 4 or wbc > 11)
    points: 1
  - { of: secretions }
  - { label: Poor oxygenation without ARDS, when: 100 * pao2 / fio2 <= 240 and not ards, points: 2 }
  - { of: radiograph }
  - { of: culture }
interpretation:
  '> 6': Pneumonia is likely
  else: Pneumonia is less likely
examples:
  - inputs:
      temperature: 38.5
      wbc: 14
      secretions: purulent
      pao2: 96
      fio2: 40
      radiograph: diffuse
      culture: heavy
    result: 8
    source: >-
      Worked separately, 1 + 1 + 2 + 2 + 1 + 1. medical-calc-mcp's code gives the same.
    cross_checked: true
