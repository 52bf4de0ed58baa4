format: 1
name: Fetal biophysical profile
variant: >-
  Manning's five items over 30 minutes, two points each, with fluid judged by a pocket of 2 cm.
citation: Manning FA, et al. Am J Obstet Gynecol 1980;136:787-795.
medcalc_env: { scales: [57] }
inputs:
  reactive: { label: Reactive non-stress test, type: boolean, optional: false, only_for: female }
  breathing: { label: Fetal breathing for 30 seconds or more, type: boolean, optional: false }
  movements: { label: Number of fetal body or limb movements, range: [0, 6], limits: [0, 200], integer: true }
  tone: { label: Fetal extension with a return to flexion, type: boolean, optional: false }
  fluid: { label: A pocket of amniotic fluid deeper than 2 cm, type: boolean, optional: false }
points:
  - { when: reactive, points: 2 }
  - { when: breathing, points: 2 }
  - { of: movements, bands: { '>= 3': 2, else: 0 } }
  - { when: tone, points: 2 }
  - { when: fluid, points: 2 }
interpretation:
  '>= 8': Normal, if the fluid is
  '>= 6': Equivocal
  else: Abnormal
examples:
  - inputs: { reactive: false, breathing: true, movements: 3, tone: true, fluid: true }
    result: 8
    source: >-
      Worked separately, 2 for each item but the non-stress test. nobra_calculator's code gives the
      same.
    cross_checked: true
