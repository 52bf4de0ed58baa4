import { describe, expect, it } from 'vitest'
import { evaluate } from '../../../src/medcalc/evaluate.js'
import { builtinCalculators } from '../../../src/medcalc/load.js'
import { MEDCALC_BENCH_IDS } from '../../../src/medcalc/medcalc-bench/calculator-ids.js'
import { callFromEntities } from '../../../src/medcalc/medcalc-bench/entities.js'
import { ENTITY_NAMES, ENTITY_VALUES } from '../../../src/medcalc/medcalc-bench/entity-names.js'

const library = builtinCalculators()

describe('callFromEntities', () => {
  it.each([
    [6, "{'weight': [81.0, 'kg'], 'height': [1.8, 'm']}", 25],
    [
      '4',
      "{'sex': 'Male', 'age': [50, 'years'], 'Stroke': True, 'Transient Ischemic Attacks History': False}",
      2,
    ],
    [
      19,
      {
        age: [56, 'years'],
        'Aspartate aminotransferase': [80, 'U/L'],
        'Alanine aminotransferase': [64, 'U/L'],
        'Platelet count': [140000, 'µL'],
      },
      4,
    ],
    [20, "{'age': [30, 'years'], 'Temperature': [98.6, 'degrees fahrenheit']}", 1],
    [
      20,
      "{'age': [30, 'years'], 'Temperature': [37, 'degrees celsius'], 'Cough Absent': False}",
      0,
    ],
    [
      24,
      "{'input steroid': ['PredniSONE PO', 10, 'mg'], 'target steroid': 'Hydrocortisone IV'}",
      40,
    ],
    [49, "{'OxyCODONE Dose': [10, 'mg'], 'OxyCODONE Dose Per Day': [2, 'per day']}", 30],
    [69, "{'Current Date': '03/02/2021', 'Last menstrual date': '01/02/2021'}", '8 weeks 3 days'],
  ])('calculator %s with %j gives %s', (benchId, entities, expected) => {
    const { id, inputs } = callFromEntities(benchId, entities)
    expect(evaluate(library.get(id), inputs).value).toBe(expected)
  })

  it('derives the mean pressure that SOFA takes', () => {
    const entities = {
      'Systolic Blood Pressure': [90, 'mm Hg'],
      'Diastolic Blood Pressure': [45, 'mm Hg'],
    }
    expect(callFromEntities(43, entities).inputs).toEqual({ mean_arterial_pressure: 60 })
  })

  it.each([
    [1, '{}', 'Calculator ID'],
    [6, "{'weight': [", 'is not a dictionary'],
    [6, "{'Shoe size': 9}", 'bmi has no shoe size'],
  ])('refuses calculator %s with %s', (benchId, entities, message) => {
    expect(() => callFromEntities(benchId, entities)).toThrow(message)
  })

  it('maps only to inputs that exist', () => {
    const names = [...MEDCALC_BENCH_IDS.values()].flatMap((id) =>
      library.get(id).inputs.map(({ name }) => name),
    )
    const mapped = Object.keys({ ...ENTITY_NAMES, ...ENTITY_VALUES })
    expect(mapped.filter((name) => !names.includes(name))).toEqual([])
  })
})
