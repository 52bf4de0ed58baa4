import { once } from 'node:events'
import { setTimeout as sleep } from 'node:timers/promises'
import { expect, it } from 'vitest'
import { BodyReader } from '../../src/http/body.js'
import { scoringSettings } from '../../src/scoring/settings.js'
import { type TestOptions, testServer } from '../support/app.js'
import {
  connectTo,
  DEEP_JSON,
  isAnsweredOn,
  POST,
  sendAndStall,
  sendEndlessly,
  withLength,
} from '../support/bad-input.js'
import { plainScore, probeJudge } from '../support/judges.js'

const IMPATIENT: TestOptions = { server: { client_stall_seconds: 0.2 } }

it.each([
  ['headers', POST],
  ['a small body', withLength(100, '{')],
  ['a large body', withLength(1_000_000, ' '.repeat(100_000))],
  ['a chunked body', `${POST}Transfer-Encoding: chunked\r\n\r\n1\r\n{\r\n`],
])('a client that stalls in %s gets 408, and is dropped', async (_, sent) => {
  const { url } = await testServer(IMPATIENT)
  expect(await sendAndStall(url, sent)).toEqual({
    status: 408,
    code: 'request_timeout',
    message: expect.stringContaining('client_stall_seconds'),
  })
})

it('a client that never reads its reply is dropped', async () => {
  const reason = 'x'.repeat(30_000_000)
  const { options } = probeJudge(undefined, { open: () => () => ({ ...plainScore(1), reason }) })
  const server = await testServer({ ...options, server: { client_stall_seconds: 1 } })
  const body = JSON.stringify({ reference: 'a', responses: ['a'], explain: true })
  const socket = connectTo(server.url)
  socket.write(withLength(body.length, body))
  await once(socket, 'readable')
  // It resolves once no reply is being written, and by itself would wait for 115 s.
  expect(await Promise.race([server.close(), sleep(100_000, 'held', { ref: false })])).toBe(
    undefined,
  )
  let received = 0
  socket.on('data', (chunk) => (received += chunk.length))
  await new Promise((closed) => socket.once('close', closed))
  expect(received).toBeLessThan(reason.length)
})

it('fault 15: a connection that is only idle has not stalled', async () => {
  const { url } = await testServer({ server: { client_stall_seconds: 1 } })
  let socket = connectTo(url)
  // On a busy machine, this process may itself be the client that stalls.
  while (!(await isAnsweredOn(socket))) socket = connectTo(url)
  await sleep(2500)
  expect(await isAnsweredOn(socket)).toBe(true)
  socket.destroy()
})

it('stalled uploads give up their memory and lanes to one that was made to wait', async () => {
  const reader = new BodyReader(scoringSettings.parse({ max_body_bytes: 100 }), 0.05)
  async function* chunks(stalls: boolean) {
    yield Buffer.from('['.padEnd(90))
    if (stalls) await new Promise(() => {})
    yield Buffer.from(']')
  }
  const uploads = [...Array(10).fill(true), false].map((stalls) =>
    reader.read({ chunks: chunks(stalls), header: () => undefined }).catch(({ code }) => code),
  )
  expect(await Promise.all(uploads)).toEqual([...Array(10).fill('request_timeout'), []])
})

it('a body that trickles ends at the deadline', async () => {
  const { url } = await testServer({ settings: { deadline_seconds: 0.2 } })
  expect(await sendEndlessly(url, 1, 20)).toMatchObject({ status: 504, code: 'deadline_exceeded' })
})

it('an oversized body is refused unread, and an endless one is cut off', async () => {
  const { url } = await testServer({ settings: { max_body_bytes: 100_000 } })
  const message = expect.stringContaining('max_body_bytes')
  expect(await sendAndStall(url, withLength(1e10))).toMatchObject({ status: 413, message })
  expect(await sendEndlessly(url, 50_000, 5)).toMatchObject({ status: 413, message })
})

it('deep JSON is refused by its limit', async () => {
  const { status, body } = await (await testServer()).send('/score', {
    method: 'POST',
    body: DEEP_JSON,
  })
  expect([status, body.error.message]).toEqual([413, expect.stringContaining('max_json_depth')])
})

it.each([
  ['is not HTTP', 'hello\r\n\r\n', 400, 'malformed_request'],
  ['has huge headers', `${POST}Cookie: ${'a'.repeat(20_000)}\r\n\r\n`, 431, 'limit_exceeded'],
])('a request that %s gets an error like any other', async (_, sent, status, code) => {
  expect(await sendAndStall((await testServer()).url, sent)).toMatchObject({ status, code })
})
