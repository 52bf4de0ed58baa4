import { expect, test } from 'vitest'
import { toNumber, toStructure } from '../../../src/eval/tables/cells.js'

test.each([
  [' 2 ', 2],
  ['0,5', 0.5],
  ['0,125', 0.125],
  ['−1e-2', -0.01],
  ['１２', 12],
  ['TRUE', 1],
  [false, 0],
])('%j is the number %d', (cell, number) => {
  expect(toNumber(cell)).toBe(number)
})

test.each(['0x10', '1e999', '2 or 3', 'constructor', [1]])('%j is no number', (cell) => {
  expect(toNumber(cell)).toHaveProperty('fault')
})

test('1,234 is read only where the delimiter settles it', () => {
  expect(toNumber('1,234').fault).toMatch('decimal or a thousands comma')
  expect(toNumber('1,234', true)).toBe(1.234)
})

test('lists and objects are read as pandas writes them', () => {
  const cell = String.raw`[{'role': 'user', 'content': 'It\'s "None"\nhere', 'name': None}, "Crohn's"]`
  expect(toStructure(cell)).toEqual([
    { role: 'user', content: 'It\'s "None"\nhere', name: null },
    "Crohn's",
  ])
})

test("NumPy's lists, which have no commas, are read too", () => {
  expect(toStructure(`['left lung' "Crohn's"\n 'none']`)).toEqual(['left lung', "Crohn's", 'none'])
})

test.each(['{A}', '[A]', '[1] Smith, 2020', '{"cut'])('%s stays text', (text) => {
  expect(toStructure(text)).toBe(text)
})

test('a long run of digits or of escaped quotes is read to its end', () => {
  expect(toNumber(`${'1'.repeat(1_000_000)}x`)).toHaveProperty('fault')
  const unclosed = `["${'\\"'.repeat(500_000)}`
  expect(toStructure(unclosed) === unclosed).toBe(true)
})
