import type { IncomingHttpHeaders } from 'node:http'
import { buffer } from 'node:stream/consumers'
import { afterEach, expect, it, vi } from 'vitest'
import { timingOf } from '../../src/core/timing.js'
import { type TestOptions, testServer } from '../support/app.js'
import { probeJudge } from '../support/judges.js'
import { recordingLogger } from '../support/logs.js'
import { mockServer } from '../support/mock-server.js'

interface Span {
  name: string
  kind: number
  traceId: string
  spanId: string
  parentSpanId?: string
  startTimeUnixNano: string
  endTimeUnixNano: string
  status: { code: number }
  attributes: { key: string; value: object }[]
}

const TRACE = '0af7651916cd43dd8448eb211c80319c'
const CALLER = 'b7ad6b7169203331'
const SAMPLED = { traceparent: `00-${TRACE}-${CALLER}-01` }
const CASE = { question: 'Is Jane well?', reference: 'Jane is well', responses: ['Jane is well'] }
const [SERVER, CLIENT, FAILED] = [2, 3, 2]

afterEach(() => vi.unstubAllEnvs())

/** A server that sends its traces to a receiver, which has them all once the server has closed. */
async function traced(options: TestOptions, { protocol = 'http/json', status = 200 } = {}) {
  vi.stubEnv('OTEL_EXPORTER_OTLP_PROTOCOL', protocol)
  const bodies: Buffer[] = []
  const receiver = await mockServer(async (request, reply) => {
    bodies.push(await buffer(request))
    reply.writeHead(status).end()
  })
  const { logger, lines } = recordingLogger()
  const app = await testServer({ ...options, logger, server: { otlp_endpoint: receiver.url } })
  async function received() {
    await app.close()
    return Buffer.concat(bodies)
  }
  async function spans(): Promise<Span[]> {
    await app.close()
    return bodies.flatMap((body) => JSON.parse(String(body)).resourceSpans[0].scopeSpans[0].spans)
  }
  return { app, lines, paths: receiver.paths, received, spans }
}

/** The server of a reward model, which is too busy for the first request. */
async function upstreamJudge() {
  const heard: IncomingHttpHeaders[] = []
  const { url } = await mockServer((request, reply) => {
    heard.push(request.headers)
    reply.writeHead(heard.length === 1 ? 500 : 200).end('{"data": [{"probs": [1]}]}')
  })
  const big = { kind: 'upstream', api: 'classify', url: `${url}?token=s3cret`, model: 'm' }
  return { heard, options: { settings: { judges: { big }, default_judge: 'big' } } }
}

function attributesOf(span: Span | undefined) {
  const pairs = span?.attributes.map(({ key, value }) => [key, Object.values(value)[0]])
  return Object.fromEntries(pairs ?? [])
}

it("continues the caller's trace, with one span inside for each stage", async () => {
  const { options } = probeJudge((_response, _case, { signal }) => {
    timingOf(signal)?.record('inference', 'probe', 0.001)
    return 1
  })
  const { app, spans, lines } = await traced(options)
  await app.post('/score', { ...CASE, responses: ['a', 'b'] }, { ...SAMPLED, 'x-request-id': 'r1' })
  await app.get('/health/live')
  const all = await spans()
  expect(all.map(({ name }) => name)).toEqual(['read', 'inference', 'POST /score'])
  const [read, inference, request] = all as [Span, Span, Span]
  expect(request).toMatchObject({ traceId: TRACE, parentSpanId: CALLER, kind: SERVER })
  expect(attributesOf(request)).toMatchObject({
    'http.route': '/score',
    'http.response.status_code': 200,
    'medjudge.request_id': 'r1',
    'medjudge.judge': 'probe',
  })
  expect(attributesOf(inference)['medjudge.jobs']).toBe(2)
  for (const stage of [read, inference]) {
    expect(stage).toMatchObject({ traceId: TRACE, parentSpanId: request.spanId })
    expect(BigInt(stage.startTimeUnixNano)).toBeGreaterThanOrEqual(
      BigInt(request.startTimeUnixNano),
    )
    expect(BigInt(stage.endTimeUnixNano)).toBeLessThanOrEqual(BigInt(request.endTimeUnixNano))
  }
  expect(Math.abs(Number(request.endTimeUnixNano) / 1e6 - Date.now())).toBeLessThan(60_000)
  expect(lines.find(({ request_id }) => request_id === 'r1')?.trace_id).toBe(TRACE)
})

it('hands the trace to an upstream judge, with a span for each try', async () => {
  const { heard, options } = await upstreamJudge()
  const { app, spans, received } = await traced(options)
  const reply = await app.post('/score', CASE, { ...SAMPLED, tracestate: 'vendor=1' })
  expect(reply.headers.get('server-timing')).toContain('upstream;dur=')
  const all = await spans()
  const calls = all.filter(({ kind }) => kind === CLIENT)
  const parentSpanId = all.find(({ kind }) => kind === SERVER)?.spanId
  expect(calls).toMatchObject([
    { parentSpanId, status: { code: FAILED } },
    { parentSpanId, status: { code: 0 } },
  ])
  expect(heard).toMatchObject(
    calls.map(({ spanId }) => ({
      traceparent: `00-${TRACE}-${spanId}-01`,
      tracestate: 'vendor=1',
    })),
  )
  expect(String(await received())).not.toMatch(/Jane|s3cret/)
})

it('sends no trace header upstream when tracing is off', async () => {
  const { heard, options } = await upstreamJudge()
  await (await testServer(options)).post('/score', CASE, SAMPLED)
  expect(heard.map(({ traceparent }) => traceparent)).toEqual([undefined, undefined])
})

it('follows a decision not to sample, and begins anew after a garbled header', async () => {
  const { app, spans } = await traced(probeJudge().options)
  await app.post('/score', CASE, { traceparent: `00-${TRACE}-${CALLER}-00` })
  await app.post('/score', CASE, { traceparent: `00-${TRACE}-nonsense` })
  const requests = (await spans()).filter(({ kind }) => kind === SERVER)
  expect(requests).toHaveLength(1)
  expect(requests[0]?.traceId).not.toBe(TRACE)
  expect(requests[0]?.parentSpanId).toBeUndefined()
})

it("marks a failure by its code, and keeps a patient's text out", async () => {
  const { options } = probeJudge(({ answer }) => {
    throw new Error(answer)
  })
  const { app, spans, received } = await traced(options)
  await app.post('/score', CASE)
  await app.post('/score', { ...CASE, Jane: 1 })
  await app.post('/slime/Jane?Jane', {})
  await app.get('/Jane')
  const requests = (await spans()).filter(({ kind }) => kind === SERVER)
  const summaries = requests.map((span) => [
    span.name,
    span.status.code,
    attributesOf(span)['medjudge.error.code'],
  ])
  expect(summaries).toEqual([
    ['POST /score', FAILED, 'internal'],
    ['POST /score', 0, 'invalid_request'],
    ['POST /slime/{judge}', 0, 'invalid_request'],
    ['GET', 0, 'not_found'],
  ])
  expect(String(await received())).not.toContain('Jane')
})

it('speaks protobuf by default, and takes its name from the standard variable', async () => {
  vi.stubEnv('OTEL_SERVICE_NAME', 'rewards-eu')
  const { app, received, paths } = await traced(probeJudge().options, { protocol: '' })
  await app.post('/score', CASE, SAMPLED)
  const bytes = await received()
  expect(paths).toEqual(['/v1/traces'])
  expect(bytes.includes(Buffer.from(TRACE, 'hex'))).toBe(true)
  expect(bytes.includes('rewards-eu')).toBe(true)
})

it('scores and closes though the collector refuses, and says so', async () => {
  const { app, lines } = await traced(probeJudge().options, { status: 404 })
  expect((await app.post('/score', CASE)).status).toBe(200)
  await app.close()
  expect(lines.at(-1)?.msg).toBe('traces are not reaching the collector')
})
