import { pino } from 'pino'
import { expect, it } from 'vitest'
import { testApp } from '../support/app.js'
import { probeJudge } from '../support/judges.js'

const BODY = { reference: 'a', responses: ['a'] }

it('asks for a key on all but the operational routes', async () => {
  const app = await testApp({ ...probeJudge().options, server: { api_key: ['old', 'n:ew'] } })
  const status = async (authorization: string) =>
    (await app.post('/score', BODY, { authorization })).status
  for (const good of [
    'Bearer old',
    'bearer n:ew',
    `Basic ${btoa('me:n:ew')}`,
    `Basic ${btoa('old:')}`,
  ]) {
    expect(await status(good)).toBe(200)
  }
  for (const bad of ['', 'Bearer', 'Bearer ol', 'old', `Basic ${btoa('old:wrong')}`]) {
    expect(await status(bad)).toBe(401)
  }
  expect((await app.get('/judges')).status).toBe(401)
  for (const path of ['/health/live', '/metrics', '/openapi.yaml']) {
    expect((await app.get(path)).status).toBe(200)
  }
})

it.each([
  ['', 400, 'malformed_request'],
  ['{"reference": ', 400, 'malformed_request'],
  [Buffer.from('{"reference": "5 µg"}', 'latin1'), 400, 'malformed_request'],
  ['[]', 400, 'invalid_request'],
  ['{"reference": 1e999, "responses": ["a"]}', 400, 'invalid_request'],
  ['['.repeat(33), 413, 'limit_exceeded'],
  [' '.repeat(1001), 413, 'limit_exceeded'],
])('refuses bad body %#', async (body, status, code) => {
  const app = await testApp({ settings: { max_body_bytes: 1000 } })
  const reply = await app.send('/score', { method: 'POST', body })
  expect([reply.status, reply.body.error.code]).toEqual([status, code])
})

it('takes a byte order mark, any content type and a trailing slash', async () => {
  const app = await testApp(probeJudge().options)
  const reply = await app.send('/score/', { method: 'POST', body: `\uFEFF${JSON.stringify(BODY)}` })
  expect(reply.status).toBe(200)
})

it('tells an unknown route from a wrong method', async () => {
  const app = await testApp()
  expect((await app.get('/scores')).body.error.code).toBe('not_found')
  const { status, headers } = await app.get('/score')
  expect([status, headers.get('allow')]).toEqual([405, 'POST'])
})

it("points a body meant for vLLM's /score to /classify", async () => {
  const reply = await (await testApp()).post('/score', { model: 'm', queries: 'a', items: ['b'] })
  expect(reply.body.error.message).toMatch(/vLLM's \/score.*\/classify/)
})

it("counts and logs failures, and keeps a patient's text out of both", async () => {
  const lines: string[] = []
  const logger = pino({ level: 'debug' }, { write: (line) => lines.push(line) })
  const { options } = probeJudge(({ answer }) => {
    throw new TypeError(`cannot read\n    at ${answer}`)
  })
  const app = await testApp({ ...options, logger })
  const replies = [
    await app.post('/score', { reference: 'Jane Doe', responses: ['Jane Doe'] }),
    await app.post('/slime', { prompt: 'Jane Doe', response: '<think>Jane Doe' }),
    await app.send('/score', { method: 'POST', body: 'Jane Doe' }),
    await app.get('/Jane'),
  ]
  expect(replies.map(({ status }) => status)).toEqual([500, 200, 400, 404])
  const { text: metrics } = await app.get('/metrics')
  expect(metrics).toContain('medjudge_responses_total{judge="probe",outcome="internal"} 1')
  expect(metrics).toContain('medjudge_warnings_total{judge="probe",code="unfinished"} 1')
  expect(metrics).toContain('medjudge_http_requests_total{route="/score",status="400"} 1')
  expect(lines.join()).toContain('TypeError')
  expect(metrics + lines.join() + replies[0]?.text).not.toContain('Jane')
})
