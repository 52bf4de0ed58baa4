format: 1
name: Romhilt-Estes score for left ventricular hypertrophy
variant: The original 13-point system.
citation: Romhilt DW, Estes EH. Am Heart J 1968;75:752-758.
medcalc_env: { scales: [14] }
inputs:
  limb_voltage: { label: Largest R or S wave in the limb leads, unit: mm, range: [5, 26], limits: [0, 100] }
  s_v1_v2: { label: Deepest S wave in V1 or V2, unit: mm, range: [5, 36], limits: [0, 100] }
  r_v5_v6: { label: Tallest R wave in V5 or V6, unit: mm, range: [5, 36], limits: [0, 100] }
  strain: ST-T pattern of left ventricular strain
  digitalis: Taking digitalis
  left_atrial_abnormality: Terminal negative P wave in V1 at least 1 mm deep and 40 ms long
  left_axis: Left axis deviation of -30° or beyond
  qrs_duration: { label: QRS duration, unit: ms, range: [70, 118], limits: [30, 300], decimals: 0 }
  intrinsicoid_deflection: { label: Intrinsicoid deflection in V5 or V6, unit: ms, range: [25, 65], limits: [5, 200] }
points:
  - { label: Voltage, when: limb_voltage >= 20 or s_v1_v2 >= 30 or r_v5_v6 >= 30, points: 3 }
  - { label: Strain without digitalis, when: strain and not digitalis, points: 3 }
  - { label: Strain with digitalis, when: strain and digitalis, points: 1 }
  - { when: left_atrial_abnormality, points: 3 }
  - { when: left_axis, points: 2 }
  - { of: qrs_duration, bands: { '>= 90': 1, else: 0 } }
  - { of: intrinsicoid_deflection, bands: { '>= 50': 1, else: 0 } }
interpretation:
  '>= 5': Hypertrophy
  '>= 4': Probable hypertrophy
  else: Criteria not met
examples:
  - inputs:
      limb_voltage: 20
      s_v1_v2: 30
      r_v5_v6: 22
      strain: true
      digitalis: true
      qrs_duration: 90
      intrinsicoid_deflection: 45
    result: 5
    source: >-
      Worked separately, 3 for voltage + 1 for strain on digitalis + 1 for QRS duration.
      MedCalc-Env's point table gives the same.
    cross_checked: true
