format: 1
name: ASA physical status class
variant: Classes 1 to 6, without the emergency suffix.
citation: American Society of Anesthesiologists. ASA Physical Status Classification System, 2020.
inputs:
  health:
    label: State of health
    options:
      healthy: 1
      mild: { label: mild systemic disease, value: 2 }
      severe: { label: severe systemic disease, value: 3 }
      life_threatening: { label: systemic disease that constantly threatens life, value: 4 }
      moribund: { label: unlikely to survive without the operation, value: 5 }
      brain_dead: { label: brain-dead organ donor, value: 6 }
points:
  - { of: health }
examples:
  - inputs: { health: severe }
    result: 3
    source: Worked separately, severe systemic disease is class 3.
    cross_checked: false
