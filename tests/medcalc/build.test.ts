import { describe, expect, it } from 'vitest'
import { buildCalculator } from '../../src/medcalc/build.js'
import { checkCalculator } from '../../src/medcalc/check.js'
import { evaluate } from '../../src/medcalc/evaluate.js'

const build = (fields: object) =>
  buildCalculator(
    { format: 1, name: 'Test', inputs: { age: null }, formula: 'age', ...fields },
    { id: 'test', specialty: 'test' },
  )
const scale = (...points: object[]) => ({ formula: undefined, points })

describe('buildCalculator', () => {
  it("carries the dictionary's bounds into another unit", () => {
    const { inputs } = build({ inputs: { height: { unit: 'm' } }, formula: 'height' })
    expect(inputs[0]).toMatchObject({ range: [1.48, 1.98], limits: [0.2, 2.75], decimals: 2 })
  })

  it('keeps half points', () => {
    const calculator = build(scale({ of: 'age', bands: { '>= 65': 1.5, else: 0 } }))
    expect(evaluate(calculator, { age: 70 })).toMatchObject({ kind: 'decimal', value: 1.5 })
  })

  it.each([
    [{ format: 2 }, 'format: must be the number 1'],
    [{ formulae: 'age' }, 'formulae: unknown field'],
    [{ formula: undefined }, 'formula: is required'],
    [{ formula: 'agee' }, 'formula: agee is not an input'],
    [{ inputs: { dose: null } }, 'inputs.dose: is not in the input dictionary'],
    [{ inputs: { 'a b': 'Finding' } }, 'inputs.a b: must be letters'],
    [{ inputs: { true: 'Finding' } }, 'inputs.true: is a reserved word'],
    [{ inputs: { age: { unit: 'kg' } } }, 'inputs.age: kg does not convert'],
    [{ inputs: { age: { range: [0, 200] } } }, 'inputs.age: the range must lie within'],
    [{ inputs: { age: { analyte: 'gold' } } }, 'inputs.age.analyte: unknown analyte'],
    [{ inputs: { sex: { default: 'x' } } }, 'inputs.sex: the default is not one of'],
    [{ steps: [{ name: 'age', formula: 1 }] }, 'steps[0].name: the name age is taken'],
    [scale({ when: 'age', points: 1 }), 'points[0].when: must be a condition'],
    [scale({ when: 'age > 1' }), 'points[0]: needs either points or of'],
    [scale({ of: 'age', bands: { '>= 65': 1 } }), 'the last band must be else'],
    [scale({ of: 'age', bands: { '65-74': 1, else: 0 } }), "write '65-74' like"],
    [scale({ of: 'age', bands: { '>= 65': 1, '>= 75': 2, else: 0 } }), "no value for '>= 75'"],
  ])('refuses %j', (fields, message) => {
    expect(() => build(fields)).toThrow(message)
  })
})

describe('checkCalculator', () => {
  it('finds a wrong example and an input that nothing reads', () => {
    const example = { inputs: { age: 40.02, weight: 70 }, source: 'A test', cross_checked: false }
    const examples = [
      { ...example, result: 40.02 },
      { ...example, result: 40 },
    ]
    expect(checkCalculator(build({ inputs: { age: null, weight: null }, examples }))).toEqual([
      'inputs.weight: is never used',
      'examples[1]: expected 40, calculated 40.02',
    ])
  })
})
