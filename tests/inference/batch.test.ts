import fc from 'fast-check'
import { expect, test } from 'vitest'
import { batchAround } from '../../src/inference/batch.js'

const limits = { tokens: 400, paddingShare: 0.25 }
const inputs = (lengths: number[]) => lengths.map((length) => ({ length }))

test('an input runs with those nearest in length, and alone if it is past the budget', () => {
  const waiting = inputs([100, 10, 390, 96, 12, 80, 99, 90, 500])
  const lengths = (at: number) =>
    batchAround(waiting[at], waiting, limits).map(({ length }) => length)
  expect(lengths(0)).toEqual([100, 99, 96, 90])
  expect(lengths(1)).toEqual([10, 12])
  expect(lengths(8)).toEqual([500])
})

test('a batch holds the input whose turn it is, once, and keeps to the limits', () => {
  const lengths = fc.array(fc.integer({ min: 1, max: 400 }), { minLength: 1, maxLength: 60 })
  const property = fc.property(lengths.map(inputs), (waiting) => {
    const batch = batchAround(waiting[0], waiting, limits)
    const padded = batch.length * Math.max(...batch.map(({ length }) => length))
    const tokens = batch.reduce((sum, { length }) => sum + length, 0)
    expect(batch.lastIndexOf(waiting[0])).toBe(0)
    expect(padded).toBeLessThanOrEqual(limits.tokens)
    expect(tokens).toBeGreaterThanOrEqual((1 - limits.paddingShare) * padded)
  })
  fc.assert(property, { seed: 9 })
})
