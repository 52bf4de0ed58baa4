format: 1
name: Richmond Agitation-Sedation Scale
variant: The ten levels, from -5 to +4.
citation: Sessler CN, et al. Am J Respir Crit Care Med 2002;166:1338-1344.
inputs:
  state:
    label: Observed state
    options:
      combative: { label: violent and a danger to staff, value: 4 }
      very_agitated: { label: 'aggressive, or pulls at tubes', value: 3 }
      agitated: { label: 'moves often without purpose, or fights the ventilator', value: 2 }
      restless: { label: 'anxious, without aggressive movement', value: 1 }
      calm: { label: alert and calm, value: 0 }
      drowsy: { label: wakes to voice with eye contact for over 10 seconds, value: -1 }
      light_sedation: { label: wakes to voice with eye contact for under 10 seconds, value: -2 }
      moderate_sedation: { label: moves to voice without eye contact, value: -3 }
      deep_sedation: { label: moves only to physical stimulation, value: -4 }
      unarousable: -5
points:
  - { of: state }
examples:
  - inputs: { state: moderate_sedation }
    result: -3
    source: Worked separately, movement to voice without eye contact is -3.
    cross_checked: false
