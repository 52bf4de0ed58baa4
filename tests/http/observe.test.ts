import { expect, it, onTestFinished, vi } from 'vitest'
import { timingOf } from '../../src/core/timing.js'
import { testApp, testServer } from '../support/app.js'
import { probeJudge } from '../support/judges.js'
import { recordingLogger } from '../support/logs.js'

const BODY = { reference: 'a', responses: ['a'] }
const UUID = /^[0-9a-f-]{36}$/

it('gives every kind of reply its own id and a total time', async () => {
  const app = await testApp({ ...probeJudge().options, server: { api_key: ['key'] } })
  const replies = [
    await app.post('/score', BODY, { authorization: 'Bearer key' }),
    await app.post('/score', BODY),
    await app.get('/nowhere'),
    await app.get('/score'),
    await app.get('/metrics'),
  ]
  expect(replies.map(({ status }) => status)).toEqual([200, 401, 404, 405, 200])
  for (const { headers } of replies) {
    expect(headers.get('x-request-id')).toMatch(UUID)
    expect(headers.get('server-timing')).toMatch(/total;dur=[\d.]+$/)
  }
  expect(new Set(replies.map(({ headers }) => headers.get('x-request-id'))).size).toBe(5)
})

it("keeps the caller's id only if it is a plain token", async () => {
  const app = await testApp()
  const idFor = async (offered: string) =>
    (await app.get('/health/live', { 'x-request-id': offered })).headers.get('x-request-id')
  expect(await idFor('step-12/rank_3:a.b')).toBe('step-12/rank_3:a.b')
  for (const unfit of ['', 'Jane Doe', '"},{', '<b>', 'x'.repeat(129), 'é']) {
    expect(await idFor(unfit)).toMatch(UUID)
  }
})

it('counts overlapping jobs once in Server-Timing', async () => {
  const { options } = probeJudge((_response, _case, { signal }) => {
    const timing = timingOf(signal)
    timing?.record('inference', 'probe', 4, 104)
    timing?.record('queue', 'probe', 10, 100)
    timing?.record('queue', 'probe', 2, 95)
    timing?.record('queue', 'probe', 5, 103)
    timing?.record('queue', 'probe', 1.5, 200)
    return 1
  })
  const { headers } = await (await testApp(options)).post('/score', BODY)
  expect(headers.get('server-timing')).toMatch(
    /^read;dur=[\d.]+, queue;dur=14\.5, inference;dur=4, total;dur=[\d.]+$/,
  )
})

it("puts the request's id on each of its lines", async () => {
  const { logger, lines } = recordingLogger()
  const { options } = probeJudge(({ answer }) => {
    if (answer === 'b') throw new TypeError('a bug')
    return 1
  })
  const app = await testApp({ ...options, logger })
  await app.post('/score', BODY, { 'x-request-id': 'good' })
  await app.post('/score', { ...BODY, responses: ['b'] }, { 'x-request-id': 'bad' })
  await app.get('/health/live')
  const request = { method: 'POST', route: '/score', duration_ms: expect.any(Number) }
  expect(lines).toMatchObject([
    { ...request, request_id: 'good', status: 200, judge: 'probe' },
    { request_id: 'bad', type: 'TypeError' },
    { ...request, request_id: 'bad', status: 500, code: 'internal' },
  ])
  expect((await app.get('/metrics')).text).toContain(
    'medjudge_http_errors_total{route="/score",code="internal"} 1',
  )
})

it('logs every failure of a burst, but only its allowance of successes', async () => {
  const clock = vi.spyOn(performance, 'now').mockReturnValue(1000)
  onTestFinished(() => clock.mockRestore())
  const { logger, lines } = recordingLogger()
  const server = { log_requests_per_second: 2 }
  const app = await testServer({ ...probeJudge().options, logger, server })
  for (let round = 0; round < 5; round += 1) {
    await app.post('/score', BODY)
    await app.post('/score', {})
  }
  expect(lines.map(({ status }) => status)).toEqual([200, 400, 200, 400, 400, 400, 400])
  clock.mockReturnValue(2000)
  await app.post('/score', BODY)
  expect(lines.at(-1)).toMatchObject({ status: 200, skipped: 3 })
})

it('logs no key, right or wrong', async () => {
  const { logger, lines } = recordingLogger('debug')
  const app = await testApp({ ...probeJudge().options, logger, server: { api_key: ['s3cret'] } })
  const authorization = 'Bearer s3cret'
  await app.post('/score', BODY, { authorization: 'Bearer s3cret-not' })
  await app.post('/score?key=s3cret', BODY, { authorization })
  await app.post('/score', BODY, { authorization })
  expect(lines.map(({ status }) => status)).toEqual([401, 400, 200])
  expect(JSON.stringify(lines)).not.toContain('s3cret')
})
