import fc from 'fast-check'
import { expect, it } from 'vitest'
import { parseJson } from '../../src/core/json.js'

const limits = { max_json_depth: 3, max_json_values: 10 }

it('takes no text inside a string for structure', () => {
  const text = fc.string({ unit: fc.constantFrom('"', '\\', '[', '{', ',', 'a'), maxLength: 60 })
  fc.assert(
    fc.property(text, text, (key, value) => {
      const json = JSON.stringify([[{ [key]: value }]])
      expect(parseJson(json, limits)).toEqual(JSON.parse(json))
    }),
    { seed: 1 },
  )
})

it('refuses deep or crowded JSON by the name of the limit', () => {
  expect(() => parseJson('["\\\\",[[[1]]]]', limits)).toThrow('max_json_depth')
  expect(() => parseJson(`[${'0,'.repeat(10)}0]`, limits)).toThrow('max_json_values')
})

it.each([
  ['', 'it is empty'],
  ['{"a":', 'it ends too soon'],
  ['{"a": NaN}', 'JSON has no NaN'],
  ['{"a": 1 "Jane Doe"}', 'at character 8'],
  ['{"a": Jane Doe}', 'not valid JSON'],
])('explains %j without quoting it', (text, cause) => {
  expect(() => parseJson(text, limits)).toThrow(cause)
  expect(() => parseJson(text, limits)).not.toThrow('Jane')
})
