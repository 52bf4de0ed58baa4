import { expect, test } from 'vitest'
import { checkAnswers, quantile } from '../../bench/peers/figures.js'
import { isMet, ratiosOf } from '../../bench/peers/report.js'

test.each([
  ['a wrong answer', [0.1, 0.5]],
  ['answers out of order', [0.9, 0.1]],
  ['a missing answer', [0.1]],
  ['NaN', [Number.NaN, 0.9]],
])('%s stops the benchmark', (_, got) => {
  for (const within of [{ each: 0.01 }, { mean: 0.01 }]) {
    expect(() => checkAnswers('the peer', got, [0.1, 0.9], within)).toThrow('the peer gave')
  }
})

test('a quantile is the nearest rank', () => {
  const values = Array.from({ length: 120 }, (_, at) => 120 - at)
  expect([quantile(values, 0.5), quantile(values, 0.99)]).toEqual([60, 119])
})

test("a ratio pairs each round's figures, and faces the peer's best setting", () => {
  const peers = { 'Infinity, batches of 1': [50, 25, 50], 'Infinity, batches of 32': [10, 10, 10] }
  const ratios = ratiosOf({
    short: { medjudge: [100, 50, 90], ...peers },
    alone: { medjudge: [20, 20, 20], ...peers },
  })
  expect(ratios.map((ratio) => [ratio.rounds, isMet(ratio)])).toEqual([
    [[2, 2, 1.8], true],
    [[2, 2, 2], false],
  ])
})
