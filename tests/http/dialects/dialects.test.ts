import { describe, expect, it } from 'vitest'
import { MedjudgeError } from '../../../src/core/errors.js'
import { testApp } from '../../support/app.js'
import { probeJudge } from '../../support/judges.js'
import { render, TEMPLATES, type TemplateFixture } from '../../support/templates.js'

const IMAGE = btoa('an image')
const chatml = TEMPLATES.chatml as TemplateFixture
const output = (text: string) => [
  { type: 'reasoning', summary: [{ type: 'summary_text', text: 'Perhaps the right.' }] },
  { type: 'message', role: 'assistant', content: [{ type: 'output_text', text }] },
]

describe('fault 4: one exchange reaches the judge once, whichever route it takes', () => {
  it.each(Object.entries(TEMPLATES))('from a %s policy', async (_, template) => {
    const probe = probeJudge()
    const app = await testApp(probe.options)
    const [question, response] = ['Which lung?', '<think>Hm.</think>0.75']
    const label = { reference: 'left', images: [IMAGE] }
    const prompt = render(template, template.image.placeholder + question)
    const said = response + template.stop
    const query = render(template, template.image.expanded + question) + said
    const user = { role: 'user', content: [{ type: 'image' }, { type: 'text', text: question }] }
    const content = [
      { type: 'input_image', image_url: `data:image/png;base64,${IMAGE}` },
      { type: 'input_text', text: question },
    ]
    const reply = async (path: string, body: object) => (await app.post(path, body)).body

    expect(await reply('/score', { question, ...label, responses: [response] })).toMatchObject({
      results: [{ reward: 0.75 }],
    })
    expect(
      await reply('/openrlhf', { query: [query], prompts: [prompt], labels: [label] }),
    ).toEqual({
      rewards: [0.75],
      scores: [0.75],
    })
    for (const each of [prompt, [user]]) {
      expect(
        await reply('/slime', { prompt: each, response: said, label: JSON.stringify(label) }),
      ).toBe(0.75)
    }
    for (const chat of [
      { input: prompt + said },
      { messages: [user, { role: 'assistant', content: response }] },
    ]) {
      expect(
        await reply('/classify', { ...chat, label, model: 'probe', use_activation: false }),
      ).toMatchObject({
        object: 'list',
        model: 'probe',
        data: [{ index: 0, probs: [0.75], num_classes: 1 }],
      })
    }
    const row = {
      responses_create_params: { input: [{ role: 'user', content }] },
      response: { output: output(response) },
      expected_answer: 'left',
      uuid: 'kept',
    }
    expect(await reply('/verify', row)).toEqual({
      ...row,
      reward: 0.75,
      reward_components: { accuracy: 0.75 },
    })
    expect(probe.responses).toHaveLength(1)
  })
})

describe('/openrlhf', () => {
  const prompt = render(chatml, 'A) Left B) Right. Reply as in "The answer is A".')

  it('answers empty lists with 200', async () => {
    const reply = await (await testApp()).post('/openrlhf', { query: [], prompts: [], labels: [] })
    expect([reply.status, reply.body]).toEqual([200, { rewards: [], scores: [] }])
  })

  it("grades no prompt, and lets a label's judge outrank the path's", async () => {
    const labels = ['A', 'A', { reference: '2.5', judge: 'calculation' }]
    const query = ['<|im_end|>', 'A<|im_end|>', '2.50'].map((response) => prompt + response)
    const reply = await (await testApp()).post('/openrlhf/choice', {
      query,
      prompts: labels.map(() => prompt),
      labels,
    })
    expect(reply.body.rewards).toEqual([0, 1, 1])
  })

  it('refuses a prompt past the limit, but gives 0 to a response past it', async () => {
    const app = await testApp({ settings: { max_text_chars: 200 } })
    const long = 'A '.repeat(200)
    const post = (prompt: string, response: string) =>
      app.post('/openrlhf/choice', { query: [prompt + response], prompts: [prompt], labels: ['A'] })
    expect((await post(long, 'A')).status).toBe(413)
    expect((await post(prompt, long)).body.rewards).toEqual([0])
  })

  it('fails the whole call for one sample, and says which', async () => {
    const { options } = probeJudge(({ answer }) => {
      if (answer === 'b') throw new MedjudgeError('inference_failed', 'a worker died')
      return 1
    })
    const app = await testApp(options)
    const reply = await app.post('/openrlhf', {
      query: [`${prompt}a`, `${prompt}b`],
      prompts: [prompt, prompt],
    })
    expect([reply.status, reply.body.error.message]).toEqual([500, 'sample 1: a worker died'])
  })

  it.each([
    [{ query: ['a'], prompts: [], labels: ['a'] }, 'prompts'],
    [{ query: ['a'], prompts: ['a'], labels: [] }, 'labels'],
    [{ query: ['Another question'], prompts: [prompt], labels: ['a'] }, 'query[0]'],
    [{ query: ['Question and answer'], prompts: [''], labels: ['a'] }, 'query[0]'],
  ])('refuses %j', async (body, field) => {
    expect((await (await testApp()).post('/openrlhf', body)).body.error.field).toBe(field)
  })
})

describe('/slime', () => {
  const post = async (body: object, path = '/slime') =>
    (await testApp(probeJudge().options)).post(path, { prompt: 'Why?', response: 'a', ...body })

  it('sees that the prompt opened the reasoning', async () => {
    const body = { prompt: `${render(chatml, 'Why?')}<think>\n`, label: 'a' }
    expect((await post(body)).body).toBe(0)
    const closed = { ...body, response: 'Hm.</think><answer>a</answer><|im_end|>' }
    expect([(await post(closed)).body, (await post(closed, '/slime/format')).body]).toEqual([1, 1])
  })

  it('takes an unknown template only with the question in the label', async () => {
    const prompt = '<|start|>user<|message|>Why?<|end|><|start|>assistant'
    expect((await post({ prompt, label: 'a' })).body.error.message).toMatch(/unknown.*`question`/)
    expect((await post({ prompt, label: '{"question": "Why?", "reference": "a"}' })).body).toBe(1)
  })

  it('refuses an image placeholder with neither image nor reference', async () => {
    const prompt = render(chatml, `${chatml.image.placeholder}Why?`)
    const labels = [null, '', '{"question": "Why?"}', 'a', `{"images": ["${IMAGE}"]}`]
    const replies = await Promise.all(labels.map((label) => post({ prompt, label })))
    expect(replies.map(({ status }) => status)).toEqual([400, 400, 400, 200, 200])
  })

  it.each([
    ['{"refrence": "a"}', 'refrence'],
    ["{'reference': 'a'}", 'label'],
    ['{"reference": "a", "responses": ["a"]}', 'label.responses'],
  ])('refuses the label %s', async (label, field) => {
    expect((await post({ label })).body.error.field).toBe(field)
  })

  it('takes other braces for a reference', async () => {
    expect((await post({ label: '{A}', response: '{A}' })).body).toBe(1)
  })
})

it.each([
  [{ input: 'no template' }, 400],
  [{ input: [1, 2, 3] }, 400],
  [{ text: ['[INST]Why?[/INST]So.'] }, 400],
  [{ messages: [{ role: 'user', content: 'Why?' }] }, 400],
  [{ input: '[INST]Why?[/INST]So.', model: 'org/other-model' }, 404],
])('/classify refuses %j', async (body, status) => {
  expect((await (await testApp()).post('/classify', body)).status).toBe(status)
})

it("answers NeMo Gym's companion routes", async () => {
  const app = await testApp()
  expect((await app.post('/seed_session', { anything: 1 })).body).toEqual({})
  expect((await app.get('/reverify_mode')).body).toBe('stateless')
  const verify_responses = [
    { _ng_task_index: 7, reward: 1, response: { usage: { output_tokens: 10 } } },
    { _ng_task_index: 2, reward: 0.5 },
    { _ng_task_index: 7, reward: 0, response: { usage: { output_tokens: 30 } } },
  ]
  expect((await app.post('/aggregate_metrics', { verify_responses })).body).toMatchObject({
    group_level_metrics: [
      { _ng_task_index: 2, 'mean/reward': 0.5, 'std/reward': 0 },
      { _ng_task_index: 7, 'median/reward': 0.5, 'max/output_tokens': 30 },
    ],
    agent_metrics: { 'std/reward': 0.5, 'min/reward': 0 },
    key_metrics: { 'mean/reward': 0.5, 'mean/output_tokens': 20 },
  })
})
