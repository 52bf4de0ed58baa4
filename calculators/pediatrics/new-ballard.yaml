format: 1
name: New Ballard score
variant: >-
  The sum of twelve signs of maturity, each as graded on the published chart. The result is the
  points, not the weeks.
citation: Ballard JL, et al. J Pediatr 1991;119:417-423.
inputs:
  posture: { label: Grade of posture, range: [1, 4], limits: [0, 4], integer: true }
  square_window: { label: Grade of the square window, range: [1, 4], limits: [-1, 4], integer: true }
  arm_recoil: { label: Grade of arm recoil, range: [1, 4], limits: [0, 4], integer: true }
  popliteal_angle: { label: Grade of the popliteal angle, range: [1, 4], limits: [-1, 5], integer: true }
  scarf_sign: { label: Grade of the scarf sign, range: [1, 4], limits: [-1, 4], integer: true }
  heel_to_ear: { label: Grade of heel to ear, range: [1, 4], limits: [-1, 4], integer: true }
  skin: { label: Grade of the skin, range: [1, 4], limits: [-1, 5], integer: true }
  lanugo: { label: Grade of lanugo, range: [1, 4], limits: [-1, 4], integer: true }
  plantar_surface: { label: Grade of the plantar surface, range: [1, 4], limits: [-2, 4], integer: true }
  breast: { label: Grade of the breast, range: [1, 4], limits: [-1, 4], integer: true }
  eye_ear: { label: Grade of the eye and ear, range: [1, 4], limits: [-2, 4], integer: true }
  genitals: { label: Grade of the genitals, range: [1, 4], limits: [-1, 4], integer: true }
points:
  - { of: posture }
  - { of: square_window }
  - { of: arm_recoil }
  - { of: popliteal_angle }
  - { of: scarf_sign }
  - { of: heel_to_ear }
  - { of: skin }
  - { of: lanugo }
  - { of: plantar_surface }
  - { of: breast }
  - { of: eye_ear }
  - { of: genitals }
examples:
  - inputs:
      posture: 3
      square_window: 3
      arm_recoil: 2
      popliteal_angle: 3
      scarf_sign: 2
      heel_to_ear: 3
      skin: 2
      lanugo: 2
      plantar_surface: 3
      breast: 2
      eye_ear: 3
      genitals: 2
    result: 30
    source: >-
      Worked separately, 16 neuromuscular + 14 physical. medical-calc-mcp's code gives the same.
    cross_checked: true
