import { once } from 'node:events'
import { Agent, type IncomingMessage, request } from 'node:http'
import { connect } from 'node:net'
import { text } from 'node:stream/consumers'
import { setTimeout as sleep } from 'node:timers/promises'
import { expect, it, vi } from 'vitest'
import { testServer } from '../support/app.js'
import { gate, plainScore, probeJudge } from '../support/judges.js'

const BODY = { reference: 'a', responses: ['a'] }
const eventually = (check: () => unknown) => vi.waitFor(check, 20_000)

/** Resolves at the headers, and leaves the body unread. */
async function post(url: string, body: object, agent?: Agent): Promise<IncomingMessage> {
  const sending = request(`${url}/score`, { method: 'POST', agent }).end(JSON.stringify(body))
  return (await once(sending, 'response'))[0]
}

it('fault 15: keeps an idle connection for longer than pools do', async () => {
  const server = await testServer()
  expect((await server.get('/health/live')).headers.get('keep-alive')).toBe('timeout=620')
})

it('answers 413 to an oversized upload, declared or streamed, and serves on', async () => {
  const { options } = probeJudge()
  const server = await testServer({
    ...options,
    settings: { ...options.settings, max_body_bytes: 1000 },
  })
  const large = JSON.stringify({ question: 'x'.repeat(2_000_000) })
  for (const body of [large, new Blob([large]).stream()]) {
    expect((await server.send('/score', { method: 'POST', body, duplex: 'half' })).status).toBe(413)
  }
  expect((await server.post('/score', BODY)).status).toBe(200)
})

it('serves every upload of a burst that is far past the memory for uploads', async () => {
  const { options } = probeJudge()
  const server = await testServer({
    ...options,
    settings: { ...options.settings, max_body_bytes: 400_000 },
  })
  const uploads = Array.from({ length: 40 }, (_, index) =>
    server.post('/score', { ...BODY, images: [Buffer.alloc(250_000, index).toString('base64')] }),
  )
  expect((await Promise.all(uploads)).map(({ status }) => status)).toEqual(Array(40).fill(200))
})

it('tells the judge when the caller has gone', async () => {
  const signals: AbortSignal[] = []
  const { options } = probeJudge((_response, _case, { signal }) => {
    signals.push(signal)
    return new Promise(() => {})
  })
  const server = await testServer(options)
  const caller = new AbortController()
  const sending = server.send('/score', {
    method: 'POST',
    body: JSON.stringify(BODY),
    signal: caller.signal,
  })
  await eventually(() => expect(signals).toHaveLength(1))
  caller.abort()
  await expect(sending).rejects.toThrow()
  await eventually(() => expect(signals[0]?.aborted).toBe(true))
})

it('on shutdown fails readiness, serves through the delay and finishes its work', async () => {
  const { open, opened } = gate()
  const probe = probeJudge(() => opened.then(() => 1))
  const server = await testServer({ ...probe.options, server: { shutdown_delay_seconds: 3 } })
  const silent = connect(Number(new URL(server.url).port), '127.0.0.1')
  await once(silent, 'connect')
  const accepted = server.post('/score', BODY)
  await eventually(() => expect(probe.responses).toHaveLength(1))

  const closing = server.close()
  expect((await server.get('/health/ready')).body.error.message).toBe('shutting down')
  expect((await server.post('/score', { judge: 'format', responses: ['a'] })).status).toBe(200)
  await eventually(() => expect(server.get('/health/live')).rejects.toThrow())
  open()
  const { status, headers } = await accepted
  expect([status, headers.get('connection')]).toEqual([200, 'close'])
  await closing
})

it('says when its port is taken', async () => {
  const port = Number(new URL((await testServer()).url).port)
  await expect(testServer({ server: { port } })).rejects.toThrow('the port is in use')
})

it('on shutdown writes the whole of a large reply to a slow reader', async () => {
  const reason = 'x'.repeat(30_000_000)
  const { options } = probeJudge(undefined, { open: () => () => ({ ...plainScore(1), reason }) })
  const server = await testServer(options)
  const reply = await post(server.url, { ...BODY, explain: true })
  const closing = server.close()
  await eventually(() => expect(server.get('/health/live')).rejects.toThrow())
  expect(JSON.parse(await text(reply)).results[0].reason).toHaveLength(reason.length)
  await closing
})

it('asks the caller to reconnect once a connection is old, even if it aged during the request', async () => {
  const { open, opened } = gate()
  const probe = probeJudge(() => opened.then(() => 1))
  const server = await testServer({ ...probe.options, server: { max_connection_seconds: 0.05 } })
  const agent = new Agent({ keepAlive: true })
  const waiting = post(server.url, BODY, agent)
  await eventually(() => expect(probe.responses).toHaveLength(1))
  await sleep(100)
  open()
  expect((await waiting).resume().headers.connection).toBe('close')
})

it.each([
  [0.05, 'close'],
  [0, 'keep-alive'],
  [600, 'keep-alive'],
])('with an age limit of %d s, serves an idle connection, then says %s', async (limit, said) => {
  const { options } = probeJudge()
  const server = await testServer({ ...options, server: { max_connection_seconds: limit } })
  const socket = connect(Number(new URL(server.url).port), '127.0.0.1')
  await once(socket, 'connect')
  await sleep(200)
  socket.write('GET /health/live HTTP/1.1\r\nHost: localhost\r\n\r\n')
  const [reply] = await once(socket, 'data')
  expect(String(reply)).toMatch(new RegExp(`^HTTP/1.1 200.*connection: ${said}`, 'is'))
  socket.destroy()
})

it("answers a proxy's health check, which names no host", async () => {
  const socket = connect(Number(new URL((await testServer()).url).port), '127.0.0.1')
  socket.write('GET /health/live HTTP/1.0\r\n\r\n')
  expect(await text(socket)).toMatch(/^HTTP\/1.1 200 /)
})
