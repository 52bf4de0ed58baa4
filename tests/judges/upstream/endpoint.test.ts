import type { ServerResponse } from 'node:http'
import { expect, it, onTestFinished, vi } from 'vitest'
import { RequestTiming } from '../../../src/core/timing.js'
import { testApp } from '../../support/app.js'
import { type Behaviour, completion, upstreamApp, wordMatcher } from '../../support/chat-server.js'
import { gate } from '../../support/judges.js'

const refuse = (reply: ServerResponse, status: number, message = 'no', headers = {}) =>
  reply.writeHead(status, headers).end(JSON.stringify({ error: { message } }))
const silent: Behaviour = () => undefined
const many = (count: number) => Array.from({ length: count }, (_, at) => `left lung ${at}`)
const exact = { judge: 'choice', reference: 'B', responses: ['B'] }

it('sends the key from the environment, the model, a schema and the extra body', async () => {
  vi.stubEnv('JUDGE_KEY', 'secret-1\n')
  onTestFinished(() => void vi.unstubAllEnvs())
  const extra_body = { chat_template_kwargs: { enable_thinking: false }, temperature: null }
  const app = await upstreamApp(wordMatcher, { api_key_env: 'JUDGE_KEY', extra_body })
  expect((await app.score('The left lung.')).body.results[0].reward).toBe(1)
  const [{ path, headers, body }] = app.requests
  expect([path, headers.authorization]).toEqual(['/v1/chat/completions', 'Bearer secret-1'])
  expect(body).toMatchObject({
    model: 'judge-7b',
    logprobs: true,
    chat_template_kwargs: { enable_thinking: false },
    response_format: {
      json_schema: { schema: { properties: { safety: { enum: [0, 1, 2, 3, 4] } } } },
    },
  })
  expect(body).not.toHaveProperty('temperature')
})

it.each<[string, Behaviour]>([
  ['a 500', (_, reply) => refuse(reply, 500)],
  ['a 429', (_, reply) => refuse(reply, 429)],
  ['a reset', (_, reply) => reply.destroy()],
  ['a page of HTML', (_, reply) => reply.end('<html>')],
  ['a body that stalls', (_, reply) => void reply.write('{"choices":')],
  ['an error under status 200', () => ({ error: 'oops' })],
  ['prose', () => completion('It looks fine to me.')],
])(
  'fault 10: tries again after %s, a bounded number of times, and caches no failure',
  async (_, fault) => {
    const app = await upstreamApp((...call) => (call[2] <= 3 ? fault : wordMatcher)(...call), {
      retries: 1,
      timeout_seconds: 2,
    })
    const failed = await app.score('left lung')
    expect([failed.status, app.requests.length]).toEqual([502, 2])
    expect(failed.body.error).toMatchObject({ code: 'upstream_failed', retryable: true })
    expect((await app.score('left lung')).body.results[0].reward).toBe(1)
    expect(app.requests).toHaveLength(4)
  },
)

it.each([
  [401, 'check api_key_env'],
  [404, 'check url and model'],
  [400, "the server's log"],
  [307, 'redirects are not followed'],
])('gives up at once on %i, and quotes nothing that the server echoes', async (status, hint) => {
  const app = await upstreamApp((asked, reply) =>
    refuse(reply, status, asked.prompt, { location: '/elsewhere' }),
  )
  const { body, text } = await app.score('Mrs Patient')
  expect(body.error).toMatchObject({ retryable: false, message: expect.stringContaining(hint) })
  expect(text).not.toContain('Patient')
  expect(app.requests).toHaveLength(1)
})

it('waits as long as Retry-After says, without handing its slot to the next', async () => {
  const times: number[] = []
  const app = await upstreamApp(
    (asked, reply, count) => {
      times.push(performance.now())
      return count > 1
        ? wordMatcher(asked, reply, count)
        : refuse(reply, 429, '', { 'retry-after': 1 })
    },
    { concurrency: 1 },
  )
  const { body } = await app.score('', { responses: many(2) })
  expect(body.results).toMatchObject([{ reward: 1 }, { reward: 1 }])
  expect(times[1] - times[0]).toBeGreaterThan(1000)
})

it('keeps to its concurrency, and gives each response its own score', async () => {
  let [open, most] = [0, 0]
  const full = gate()
  const app = await upstreamApp(
    async (...call) => {
      most = Math.max(most, ++open)
      if (open === 3) setTimeout(full.open, 100)
      await full.opened
      open -= 1
      return wordMatcher(...call)
    },
    { concurrency: 3 },
  )
  const responses = many(30).map((text, at) => (at % 3 ? text : `liver ${at}`))
  const { body } = await app.score('', { responses })
  expect(most).toBe(3)
  expect(body.results).toMatchObject(responses.map((_, at) => ({ reward: at % 3 ? 1 : 0.0625 })))
})

it('drops its calls and its queue at the deadline', async () => {
  let closed = 0
  const app = await upstreamApp(
    (_, reply) => void reply.on('close', () => closed++),
    { concurrency: 2 },
    { deadline_seconds: 2 },
  )
  expect((await app.score('', { responses: many(20) })).status).toBe(504)
  await vi.waitFor(() => expect(closed).toBe(2), 10_000)
  expect(app.requests).toHaveLength(2)
  const { text } = await app.get('/metrics')
  expect(text).toContain('medjudge_upstream_requests_waiting{judge="big"} 0')
  expect(text).toContain('medjudge_upstream_requests_in_flight{judge="big"} 0')
})

it('is ready, and says why it fails, when its server is down', async () => {
  const app = await upstreamApp(silent, { retries: 0 }, { judges: { baseline: false } })
  app.server.close()
  await app.services.scoring.judges.warm()
  expect((await app.score('x')).body.error.message).toMatch(/judge big could not be reached/)
  expect((await app.get('/health/ready')).status).toBe(200)
  expect((await app.post('/score', exact)).status).toBe(200)
})

it('leaves room for other judges when two stuck ones fill the queue', async () => {
  const app = await upstreamApp(
    silent,
    { retries: 0 },
    { max_queued_bytes: 200_000, judges: { other: { kind: 'blend', weights: { big: 1 } } } },
  )
  const pending = ['big', 'other'].flatMap((judge) =>
    many(120).map((response) => app.score(response, { judge })),
  )
  expect((await pending.at(-1))?.status).toBe(503)
  expect((await app.post('/score', exact)).status).toBe(200)
  app.server.close()
  await Promise.all(pending)
})

it('counts tries and tokens by judge, those of unreadable replies too', async () => {
  const app = await upstreamApp((...call) => (call[2] > 1 ? wordMatcher(...call) : completion('?')))
  await app.score('left lung')
  const { text } = await app.get('/metrics')
  for (const line of [
    'tokens_total{judge="big",type="prompt"} 200',
    'tokens_total{judge="big",type="completion"} 14',
    'requests_total{judge="big",outcome="unreadable"} 1',
    'requests_total{judge="big",outcome="ok"} 1',
    'retries_total{judge="big"} 1',
    'verdicts_total{judge="big",source="text"} 1',
  ]) {
    expect(text).toContain(`medjudge_upstream_${line}`)
  }
})

const plainServer: Behaviour = (asked, reply, count) => {
  const field = ['logprobs', 'response_format'].find((each) => each in asked.body)
  return field ? refuse(reply, 422, `Unsupported: ${field}`) : wordMatcher(asked, reply, count)
}

it('stops sending what the server refuses', async () => {
  const app = await upstreamApp(plainServer)
  expect((await app.score('left lung')).body.results[0].reward).toBe(1)
  await app.score('liver')
  expect(app.requests).toHaveLength(4)
})

it('keeps a feature that an unrelated refusal happened to name', async () => {
  const app = await upstreamApp((asked, reply, count) =>
    count <= 2 ? refuse(reply, 400, 'logprobs') : wordMatcher(asked, reply, count),
  )
  expect((await app.score('a')).status).toBe(502)
  await app.score('b')
  expect(app.requests.at(-1)?.body.logprobs).toBe(true)
})

it('fails when log-probabilities are required, and refused or left out', async () => {
  for (const server of [plainServer, wordMatcher]) {
    const app = await upstreamApp(server, { logprobs: true, retries: 0 })
    expect((await app.score('left lung')).body.error.message).toContain('logprobs')
  }
})

it('keeps its version when the server moves, and not when the judging changes', async () => {
  const versionWith = async (entry: object) => {
    const big = { kind: 'upstream', url: 'http://127.0.0.1/v1', model: 'm', ...entry }
    const app = await testApp({ settings: { judges: { big } } })
    return (await app.services.scoring.judges.get('big')).fingerprint
  }
  const plain = await versionWith({})
  expect(await versionWith({ url: 'http://localhost/v1', concurrency: 2, retries: 0 })).toBe(plain)
  for (const entry of [{ model: 'n' }, { revision: 2 }, { prompt: '{response}' }]) {
    expect(await versionWith(entry)).not.toBe(plain)
  }
})

it("passes a request's trace on, and times the wait and the call", async () => {
  const { services, requests } = await upstreamApp()
  const statuses: unknown[] = []
  const traced = {
    headers: { traceparent: 'ours' },
    end: (status?: number) => statuses.push(status),
  }
  const timing = new RequestTiming('id', () => traced)
  await services.scoring.score({ question: 'Which?', responses: ['Left.'] }, { timing })
  expect([requests[0]?.headers.traceparent, statuses]).toEqual(['ours', [200]])
  expect(Object.keys(timing.stages())).toEqual(['queue', 'upstream'])
})
