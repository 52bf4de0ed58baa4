import { describe, expect, it } from 'vitest'
import {
  compileExpression,
  UndefinedResult,
  type Value,
  type Variable,
} from '../../../src/medcalc/expression/compile.js'

const variables = new Map<string, Variable>([
  ['x', { type: 'number' }],
  ['absent', { type: 'number' }],
  ['order', { type: 'number' }],
  ['notch', { type: 'boolean' }],
  ['sex', { type: 'choice', options: [{ key: 'female' }, { key: 'male' }] }],
  [
    'grade',
    {
      type: 'choice',
      options: [
        { key: 'low', value: 1 },
        { key: 'high', value: 4 },
      ],
    },
  ],
])
const values = new Map<string, Value>(
  Object.entries({ x: 3, order: 2, notch: true, sex: 'male', grade: 'high' }),
)
const scope = {
  has: (name: string) => values.has(name),
  get: (name: string) => values.get(name) as Value,
}
const run = (source: string) => compileExpression(source, variables).evaluate(scope)

describe('expressions', () => {
  it.each([
    ['1 + 2 * x', 7],
    ['12 / x / 2', 2],
    ['-x ** 2', -9],
    ['(-x) ** 2', 9],
    ['2 * -x ** 2', -18],
    ['2 ** x ** 2', 512],
    ['2 ** -1 * 4', 2],
    ['2 ** -order ** 2', 1 / 16],
    ['1 < x < 2', 0],
    ['1 < x <= 3', 1],
    ['(1 < x) < 2', 1],
    ['0.1 + 0.2 == 0.3', 1],
    ['0.1 + 0.2 > 0.3', 0],
    ['round(1.005, 2)', 1.01],
    ['round(-2.5)', -3],
    ['floor(0.29 * 100)', 29],
    ['clamp(x, 4, 9) + min(x, 1, 2)', 5],
    ["sex == 'male' ? grade : 0", 4],
    ["not notch or sex != 'female' and order > 1", 1],
    ['notch + notch + order', 4],
    ['given(absent) and 1 / 0 > 1', 0],
  ])('%s is %s', (source, expected) => {
    expect(run(source)).toBe(expected)
  })

  it.each([
    ['y + 1', 'y is not an input'],
    ['x ^ 2', 'a power is written **'],
    ['log(x)', 'unknown function log'],
    ['sqrt(x, 2)', 'cannot take 2'],
    ["sex == 'man'", "'man' is not an option of sex"],
    ['sex + 1', 'have no values'],
    ['x ? 1 : 0', 'where a condition belongs'],
    ['not x > 1', 'write not (a > b)'],
    ['(x + 1', 'Unclosed ('],
    ['2 x', 'not one expression'],
    ['()', 'not one expression'],
    ['x.y', 'not one expression'],
    ['Math.sqrt(x)', 'unknown function'],
    ['x + '.repeat(600), 'longer than 2000'],
  ])('refuses %s when it is compiled', (source, message) => {
    expect(() => compileExpression(source, variables)).toThrow(message)
  })

  it.each(['min(1 / (x - 3), 5)', 'ln(-x) > 0 ? 1 : 2', '1 / (0.1 + 0.2 - 0.3)'])(
    'does not let %s pass for a number',
    (source) => {
      expect(() => run(source)).toThrow(UndefinedResult)
    },
  )
})
