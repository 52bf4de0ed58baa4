import { expect, it } from 'vitest'
import { upstreamApp } from '../../support/chat-server.js'

const sigmoid = (logit: number) => 1 / (1 + Math.exp(-logit))
/** The response is the list of outputs that the model gives for it. */
const classifier = (entry = {}) =>
  upstreamApp(({ body }) => ({ data: [{ probs: JSON.parse(`[${body.messages[1].content}]`) }] }), {
    api: 'classify',
    retries: 0,
    ...entry,
  })

it('asks for raw logits on a chat, and returns them beside the rewards', async () => {
  const app = await classifier()
  const { body } = await app.score('', { responses: ['-3', '0', '3'] })
  expect(body.results).toMatchObject([-3, 0, 3].map((logit) => ({ logit, reward: sigmoid(logit) })))
  expect(body.results[0].warnings[0].message).toBe('this judge ignores reference')
  expect(app.requests[0].path).toBe('/classify')
  expect(app.requests[0].body).toMatchObject({
    use_activation: false,
    messages: [{ role: 'user', content: 'Which lung is abnormal?' }, { role: 'assistant' }],
  })
})

it('spreads large logits, and compares by their gap', async () => {
  const app = await classifier({ logit_offset: 20, logit_scale: 10 })
  expect((await app.score('30')).body.results[0].reward).toBeCloseTo(sigmoid(1), 9)
  expect((await app.compare('30', '28')).body.probability).toBeCloseTo(sigmoid(2), 9)
})

it('needs to be told which of several outputs means good', async () => {
  const { body } = await (await classifier()).score('1, 3')
  expect(body.error).toMatchObject({
    retryable: false,
    message: expect.stringMatching(/label_index/),
  })
  const told = await classifier({ label_index: 1 })
  expect((await told.score('1, 3')).body.results[0].reward).toBeCloseTo(sigmoid(2), 9)
})

it('fails only the response whose output is no number', async () => {
  const { body } = await (await classifier()).score('', { responses: ['null', '0'] })
  expect(body.results).toMatchObject([{ error: { code: 'upstream_failed' } }, { reward: 0.5 }])
})
