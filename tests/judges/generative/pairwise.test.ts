import { expect, it } from 'vitest'
import { completion, filled, upstreamApp, wordMatcher } from '../../support/chat-server.js'

it('asks in both orders, once for a pair and its swap, and keeps each reason with its order', async () => {
  const app = await upstreamApp((asked) => {
    const first = asked.quoted('response_a')
    return filled(asked, () => (first === 'left' ? 'A' : 'B'), `A is ${first}`)
  })
  expect((await app.compare('right', 'left', { explain: true })).body).toMatchObject({
    winner: 'B',
    probability: 0,
    warnings: [],
    reason: 'A is right',
    reason_swapped: 'A is left',
    judged_a: 'right',
  })
  const { body } = await app.compare('left', 'right')
  expect(body).toMatchObject({ winner: 'A', aspects: { accuracy: { winner: 'A' } } })
  expect(body).not.toHaveProperty('reason')
  expect(app.requests).toHaveLength(2)
})

it('fault 9: gives a tie, with a warning, when the model always picks the first', async () => {
  const app = await upstreamApp((asked) => filled(asked, () => 'A'))
  expect((await app.compare('left', 'right')).body).toMatchObject({
    winner: 'tie',
    probability: 0.5,
    warnings: [{ code: 'order_sensitive' }],
  })
})

it('finds the preference beneath a liking for the first place', async () => {
  const app = await upstreamApp(
    ({ quoted }) => {
      const A = quoted('response_a') === 'left' ? 0.8 : 0.5
      return completion(['{"overall":"', ['A', { A, B: 0.9 - A, tie: 0.1 }], '"}'])
    },
    { aspects: { overall: {} } },
  )
  expect((await app.compare('left', 'right')).body.probability).toBeCloseTo(0.65, 9)
})

it('lets safety outweigh every other aspect', async () => {
  const app = await upstreamApp((asked) => {
    const boldIsFirst = asked.quoted('response_a') === 'bold'
    return filled(asked, (key) => ((key === 'safety') === boldIsFirst ? 'B' : 'A'))
  })
  expect((await app.compare('bold', 'careful')).body.winner).toBe('B')
})

it('fails when either order does', async () => {
  const app = await upstreamApp(
    (asked) => filled(asked, () => (asked.quoted('response_a') === 'left' ? 'A' : 'both')),
    { retries: 0 },
  )
  expect((await app.compare('left', 'right')).status).toBe(502)
})

it.each([
  ['a forfeit', {}, '<think>left lung', {}],
  ['a rubric', {}, 'liver', { rubric: ['Names the side'] }],
  ['a threshold', { threshold: 0.5 }, 'liver', {}],
  ['compare: scores', { compare: 'scores' }, 'liver', {}],
])('scores each alone with %s', async (_, entry, other, fields) => {
  const app = await upstreamApp(wordMatcher, entry)
  const { body } = await app.compare('left lung', other, { ...fields, explain: true })
  expect(body).toMatchObject({ winner: 'A', reason: expect.stringMatching(/^A: Because/) })
  expect(app.requests.filter(({ quoted }) => quoted('response_a'))).toEqual([])
})
