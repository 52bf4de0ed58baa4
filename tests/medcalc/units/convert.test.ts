import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { ANALYTES } from '../../../src/medcalc/units/analytes.js'
import { alternativeUnits, convert, isKnownUnit } from '../../../src/medcalc/units/convert.js'

describe('convert', () => {
  it.each([
    [100.4, '°F', '°C', 38],
    [32, 'degrees Fahrenheit', '℃', 0],
    [-40, 'C', 'deg F', -40],
    [70, 'in', 'cm', 177.8],
    [100, 'lbs', 'kg', 45.359237],
    [18, 'months', 'years', 1.5],
    [0.42, 's', 'msec', 420],
    [72, 'beats per minute', 'bpm', 72],
    [120, 'mm Hg', 'torr', 120],
    [4200, 'cells/mm³', '10^9/L', 4.2],
    [250, '×10³/μL', '10⁹/L', 250],
    [250, 'K/uL', 'x 10^9/l', 250],
    [60, 'ml/min/1.73m2', 'mL/min/1.73 m²', 60],
    [60, 'mL·min⁻¹', 'L/h', 3.6],
    [1, 'mcg/kg/min', 'mg/(kg·h)', 0.06],
    [1200, 'mL/24 h', 'mL/hr', 50],
    [25, 'kg per square meter', 'kg/m^2', 25],
    [0.4, '', '%', 40],
    [40, 'per cent', 'L/L', 0.4],
    [90, 'mg%', 'g/L', 0.9],
    [5, 'mM', 'µmol/L', 5000],
    [5, 'mm', 'cm', 0.5],
    [290, 'mOsm/kg H2O', 'mmol/kg', 290],
  ])('%s %s in %s is exactly %s', (value, from, to, expected) => {
    expect(convert(value, { from, to })).toBe(expected)
  })

  it.each([
    [88.4, 'µmol/L', 'mg/dL', 'creatinine', 1],
    [10, 'mmol/L', 'mg/dL', 'Glucose', 180.16],
    [10, 'mmol/L', 'mg/dL', 'BUN', 28.01],
    [5, 'mEq/L', 'mg/dL', 'calcium', 10.02],
    [60, 'pmol/L', 'µIU/mL', 'insulin', 10],
    [53, 'mmol/mol', '%', 'HbA1c', 7],
    [1, 'mg/mmol', 'mg/g', 'creatinine', 8.84],
    [10, 'kPa', 'mmHg', undefined, 75.01],
    [1, 'Wood units', 'dyn·s/cm^5', undefined, 79.99],
  ])('%s %s in %s of %s is about %s', (value, from, to, analyte, expected) => {
    expect(convert(value, { from, to, analyte })).toBeCloseTo(expected, 2)
  })

  it.each([
    ['mmol/L', 'mg/dL', undefined],
    ['mEq/L', 'mmol/L', undefined],
    ['mEq/L', 'mg/dL', 'glucose'],
    ['kg', 'cm', undefined],
    ['mL/min', 'mL/min/1.73 m²', undefined],
    ['furlongs', 'm', undefined],
    ['mg/', 'mg', undefined],
    ['mg/0', 'mg', undefined],
    ['(mg', 'mg', undefined],
    ['constructor', 'mg', 'constructor'],
  ])('gives nothing from %s to %s of %s', (from, to, analyte) => {
    expect(convert(1, { from, to, analyte })).toBeUndefined()
  })

  it('converts a unit that it does not know only to itself', () => {
    expect(isKnownUnit('pack-years')).toBe(false)
    expect(convert(30, { from: 'Pack-Years', to: 'pack-years' })).toBe(30)
  })

  it('scales a compound unit by its prefixes, however it is spelt, and keeps its dimension', () => {
    const mass = fc.constantFrom(
      ['kg', 3],
      ['g', 0],
      ['mg', -3],
      ['µg', -6],
      ['mcg', -6],
      ['ng', -9],
    )
    const volume = fc.constantFrom(['L', 0], ['dL', -1], ['dl', -1], ['mL', -3], ['uL', -6])
    const unit = fc
      .tuple(mass, fc.constantFrom('/', ' / ', ' per '), volume)
      .map(([[top, up], per, [bottom, down]]) => ({ text: top + per + bottom, power: up - down }))
    const value = fc.integer({ min: 1, max: 99_999 })
    const property = fc.property(value, unit, unit, (value, from, to) => {
      const converted = convert(value, { from: from.text, to: to.text }) as number
      expect(converted / value / 10 ** (from.power - to.power)).toBeCloseTo(1, 9)
      expect(convert(value, { from: from.text, to: `${to.text}/h` })).toBeUndefined()
    })
    fc.assert(property, { seed: 1, numRuns: 400 })
  })

  it("goes to each of an analyte's usual units and back", () => {
    const pairs = Object.entries(ANALYTES).flatMap(
      ([
        analyte,
        {
          units: [from = ''],
        },
      ]) => alternativeUnits(from, analyte).map((to) => ({ from, to, analyte })),
    )
    const property = fc.property(
      fc.constantFrom(...pairs),
      fc.integer({ min: 1, max: 999 }),
      (pair, value) => {
        const there = convert(value, pair) as number
        expect(convert(there, { ...pair, from: pair.to, to: pair.from })).toBeCloseTo(value, 7)
      },
    )
    fc.assert(property, { seed: 1, numRuns: 400 })
  })
})
