import { expect, it } from 'vitest'
import type { Score } from '../../src/core/score.js'
import { testApp } from '../support/app.js'
import { upstreamApp, wordMatcher } from '../support/chat-server.js'
import { probeJudge } from '../support/judges.js'

/** The cheap judge gives a response the number that it spells. */
async function cascade(costlyReward: (cheap: number) => number, entry = {}) {
  const cheap = probeJudge()
  const costly = probeJudge(({ answer }) => costlyReward(Number(answer)))
  const judges = {
    baseline: false as const,
    small: { kind: 'cheap' },
    big: { kind: 'costly' },
    both: { kind: 'cascade', cheap: 'small', costly: 'big', ...entry },
  }
  const app = await testApp({
    kinds: { cheap: cheap.kind, costly: costly.kind },
    settings: { judges, default_judge: 'both' },
  })
  const score = async (...responses: string[]): Promise<Score[]> =>
    (await app.post('/score', { question: 'Why?', responses })).body.results
  const asked = () => costly.responses.filter(({ forfeit }) => !forfeit).map(({ answer }) => answer)
  return { app, score, asked }
}

it('asks the costly judge only when unsure, and says who decided', async () => {
  const { app, score, asked } = await cascade(() => 0.75)
  expect(await score('0.1', '0.5', '0.9')).toMatchObject([
    { reward: 0.1, decided_by: 'small' },
    {
      reward: expect.closeTo(0.65, 9),
      aspects: { accuracy: expect.closeTo(0.65, 9) },
      decided_by: 'big',
      members: { small: { reward: 0.5 }, big: { reward: 0.75 } },
    },
    { reward: 0.9, decided_by: 'small' },
  ])
  expect(asked()).toEqual(['0.5'])
  const pair = { question: 'Why?', response_a: '0.5', response_b: '0.9' }
  expect((await app.post('/compare', pair)).body).toMatchObject({
    winner: 'B',
    decided_by_a: 'big',
    decided_by_b: 'small',
  })
})

it.each([
  ['harsh', (cheap: number) => cheap / 100],
  ['generous', (cheap: number) => 0.99 + cheap / 100],
])("keeps a group's order under a %s costly judge", async (_, costly) => {
  const { score } = await cascade(costly)
  const group = ['0.05', '0.19', '0.2', '0.5', '0.8', '0.81', '0.95']
  const rewards = (await score(...group)).map(({ reward }) => reward)
  expect(rewards).toEqual([...new Set(rewards)].sort((a, b) => a - b))
})

it('lets the costly judge overrule the cheap one within the band', async () => {
  const [low, high] = await (await cascade((cheap) => 1 - cheap)).score('0.3', '0.7')
  expect(low.reward).toBeGreaterThan(high.reward)
})

it('fails, and never falls back, when the costly judge does', async () => {
  const { score } = await cascade(() => Number.NaN)
  expect(await score('0.5', '0.9')).toMatchObject([
    { error: { code: 'inference_failed' } },
    { reward: 0.9 },
  ])
})

it('reports the share of calls saved, leaving out repeats and forfeits', async () => {
  const { app, score } = await cascade(() => 1, { unsure: { min: 0, max: 0.3 } })
  await score('0.1', '0.5', '0.6', '0.7', '0.7', '')
  const { judges } = (await app.get('/judges')).body
  expect(judges.at(-1).details).toEqual({ saved_calls: 3, costly_calls: 1, saved_share: 0.75 })
  const { text } = await app.get('/metrics')
  expect(text).toContain('medjudge_cascade_saved_ratio{judge="both"} 0.75')
  expect(text).toContain('medjudge_cascade_decisions_total{judge="both",stage="costly"} 1')
})

it('refuses a case that the costly judge cannot take, even when the cheap one is sure', async () => {
  const { app } = await cascade(() => 1, { costly: 'choice' })
  expect((await app.post('/score', { question: 'Why?', responses: ['0.9'] })).status).toBe(400)
})

it("puts an exact judge before a model, and passes on the model's reason", async () => {
  const both = { kind: 'cascade', cheap: 'labels', costly: 'big', unsure: { min: 0, max: 0.99 } }
  const app = await upstreamApp(wordMatcher, {}, { judges: { both } })
  const fields = { judge: 'both', reference: 'lung', responses: ['lung', 'lunge'] }
  expect((await app.score('', { ...fields, explain: true })).body.results).toMatchObject([
    { reward: 1, decided_by: 'labels' },
    { reward: 0.99, decided_by: 'big', reason: 'Because.' },
  ])
  expect((await app.score('', fields)).text).not.toContain('Because')
  expect(app.requests).toHaveLength(1)
})

it('gives 0 to a response that is too long for the costly judge', async () => {
  const both = { kind: 'cascade', cheap: 'labels', costly: 'big', unsure: { min: 0.5, max: 1 } }
  const app = await upstreamApp(wordMatcher, { max_response_chars: 3 }, { judges: { both } })
  const [score] = (await app.score('left lung', { judge: 'both' })).body.results
  expect(score).toMatchObject({ reward: 0, decided_by: 'big', warnings: [{ code: 'too_long' }] })
})
