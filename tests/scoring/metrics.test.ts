import { expect, it, vi } from 'vitest'
import { type TestApp, testApp } from '../support/app.js'
import { gate, plainScore, probeJudge } from '../support/judges.js'

async function samples(app: TestApp): Promise<Record<string, number>> {
  const lines = (await app.get('/metrics')).text.matchAll(/^medjudge_(.+) (\S+)$/gm)
  return Object.fromEntries([...lines].map(([, series, value]) => [series, Number(value)]))
}

it('counts aspects, truncation and flat groups, and only the aspects that a judge declares', async () => {
  const { options } = probeJudge(undefined, {
    details: { provider: 'cpu' },
    open:
      () =>
      ({ answer }) => ({
        ...plainScore(Number(answer)),
        aspects: { accuracy: Number(answer), [`said ${answer}`]: 1 },
        truncated: answer === '1',
      }),
  })
  const app = await testApp(options)
  await app.post('/score', { reference: 'a', responses: ['0', '0'] })
  const { body } = await app.post('/score', { reference: 'a', responses: ['0.25', '1'] })
  const seen = await samples(app)
  expect(seen).toMatchObject({
    'aspect_score_bucket{le="0",judge="probe",aspect="accuracy"}': 2,
    'aspect_score_sum{judge="probe",aspect="accuracy"}': 1.25,
    'truncated_responses_total{judge="probe"}': 1,
    'groups_total{judge="probe",sent="together",spread="none"}': 1,
    'groups_total{judge="probe",sent="together",spread="some"}': 1,
    'responses_total{judge="probe",outcome="inference_failed"}': 0,
    [`model_info{judge="probe",version="${body.version}",provider="cpu"}`]: 1,
  })
  expect(Object.keys(seen).join()).not.toContain('said')
})

it('matches lone responses by their question, and not by a bare reference', async () => {
  const app = await testApp(probeJudge().options)
  for (const answer of ['a', 'b']) {
    await app.post('/score', { question: 'Which?', reference: 'a', responses: [answer] })
    await app.post('/score', { reference: 'a', responses: ['a'] })
  }
  const clock = vi.spyOn(performance, 'now').mockReturnValue(performance.now() + 61_000)
  const seen = await samples(app).finally(() => clock.mockRestore())
  expect(seen).toMatchObject({
    'groups_total{judge="probe",sent="apart",spread="none"}': 0,
    'groups_total{judge="probe",sent="apart",spread="some"}': 1,
  })
})

it('sums outstanding work while it waits, and stops when it is answered or fails', async () => {
  const { open, opened } = gate()
  const probe = probeJudge(() => opened.then(() => Number.NaN))
  const app = await testApp(probe.options)
  const sum = async () => (await samples(app))['outstanding_response_seconds_total{judge="probe"}']
  const waiting = app.post('/score', { reference: 'a', responses: ['a', 'b'] })
  await vi.waitFor(async () => expect(await sum()).toBeGreaterThan(0), 20_000)
  open()
  expect((await waiting).status).toBe(500)
  expect(await sum()).toBe(await sum())
})

it('gains no series from what callers send', async () => {
  const app = await testApp(probeJudge().options)
  const seriesAfter = async (word: string) => {
    await app.get(`/${word}`)
    await app.get(`/calculators/${word}`)
    await app.post(`/slime/${word}`, { prompt: word, response: word, label: word })
    await app.post('/score', { judge: word, responses: [word] })
    await app.post('/score', { [word]: 1, responses: [word] })
    await app.post('/score', { question: word, reference: word, responses: [word] })
    await samples(app)
    return Object.keys(await samples(app))
  }
  const first = await seriesAfter('spleen')
  expect(await seriesAfter('liver')).toEqual(first)
})
