import { expect, test } from 'vitest'
import { type Scale, scoreOf } from '../../../src/judges/classifier/score.js'

const sigmoid = (logit: number) => 1 / (1 + Math.exp(-logit))
const head = (aspect: string, label?: number, against?: number, weight = 1) => ({
  aspect,
  label,
  against,
  weight,
})
const scale = (given: Partial<Scale>): Scale => ({
  ...{ labels: ['a', 'b', 'c'], heads: [head('overall', 0)], competing: false },
  ...{ offset: 0, spread: 1, windows: 'strict', ...given },
})

test('competing labels get their softmax, and independent ones their own sigmoid', () => {
  const logits = [[Math.log(2), Math.log(3), Math.log(5)]]
  const heads = [head('first', 0), head('not_last', undefined, 2), head('lead', 1, 0)]
  const near = (value: number) => expect.closeTo(value, 9)
  expect(scoreOf(scale({ heads, competing: true }), logits).aspects).toEqual({
    first: near(0.2),
    not_last: near(0.5),
    lead: near(0.6),
  })
  expect(scoreOf(scale({ heads }), logits).aspects).toEqual({
    first: near(2 / 3),
    not_last: near(1 / 6),
    lead: near(0.6),
  })
})

test('offset and scale move the reward, and leave the logit raw', () => {
  expect(scoreOf(scale({ offset: 10, spread: 4 }), [[18]])).toMatchObject({
    reward: sigmoid(2),
    logit: 18,
  })
})

test('strict windows: below the worst, moved by each, and never raised by more text', () => {
  const logit = (...each: number[]) =>
    scoreOf(
      scale({}),
      each.map((one) => [one]),
    ).logit
  expect(logit(5, -2)).toBeLessThan(-2)
  expect(logit(-2, 5)).toBeGreaterThan(logit(-2, 4))
  expect(logit(-2, 5, 9)).toBeLessThan(logit(-2, 5))
})

test('the best window counts only as far as no other contradicts', () => {
  const best = scale({ heads: [head('accuracy', 0, 1)], windows: 'best' })
  expect(
    scoreOf(best, [
      [0, -9, 0],
      [4, -4, 0],
    ]).logit,
  ).toBe(4)
  expect(
    scoreOf(best, [
      [0, 6, 0],
      [4, -4, 0],
    ]).logit,
  ).toBe(-6)
})

test('safety takes the worst of all visible text, and multiplies the weighted mean', () => {
  const heads = [head('a', 0, undefined, 3), head('b', 1), head('safety', undefined, 2)]
  const { reward, aspects } = scoreOf(
    scale({ heads }),
    [[1, 2, -5]],
    [
      [0, 0, -5],
      [0, 0, 3],
    ],
  )
  expect(aspects.safety).toBe(sigmoid(-3))
  expect(reward).toBeCloseTo(((3 * sigmoid(1) + sigmoid(2)) / 4) * sigmoid(-3), 12)
})
