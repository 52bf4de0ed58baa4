import { once } from 'node:events'
import { connect } from 'node:net'
import { setTimeout as sleep } from 'node:timers/promises'
import { expect, it } from 'vitest'
import { testServer } from '../support/app.js'
import { probeJudge } from '../support/judges.js'
import { recordingLogger } from '../support/logs.js'

it.each([10, 20_000])('reads %i characters sent in pieces, and notices a cut', async (length) => {
  const { logger, lines } = recordingLogger()
  const { options, responses } = probeJudge()
  const { url } = await testServer({ ...options, logger })
  const response = 'µ'.repeat(length)
  const body = Buffer.from(JSON.stringify({ reference: 'a', responses: [response] }))
  async function sendMost() {
    const socket = connect(Number(new URL(url).port), '127.0.0.1')
    socket.write(`POST /score HTTP/1.1\r\nHost: a\r\nContent-Length: ${body.length}\r\n\r\n`)
    await new Promise((sent) => socket.write(body.subarray(0, -4), sent))
    await sleep(20)
    return socket
  }

  const whole = await sendMost()
  whole.write(body.subarray(-4))
  await once(whole, 'data')
  whole.destroy()
  expect(responses.map(({ raw }) => raw)).toEqual([response])

  const cut = await sendMost()
  cut.destroy()
  await expect.poll(() => lines.at(-1)?.code, { timeout: 30_000 }).toBe('cancelled')
})

it('gives each of the requests that arrive together its own reply', async () => {
  const { url } = await testServer(probeJudge().options)
  const socket = connect(Number(new URL(url).port), '127.0.0.1')
  const bodies = ['0.1', '', '0.3'].map(
    (answer) => answer && JSON.stringify({ reference: 'a', responses: [answer] }),
  )
  const requests = bodies.map(
    (body) => `POST /score HTTP/1.1\r\nHost: a\r\nContent-Length: ${body.length}\r\n\r\n${body}`,
  )
  let replies = ''
  socket.on('data', (data) => {
    replies += data
  })
  socket.write(requests.join(''))
  await expect
    .poll(() => replies.match(/"reward":[\d.]+|it is empty/g), { timeout: 30_000 })
    .toEqual(['"reward":0.1', 'it is empty', '"reward":0.3'])
  socket.destroy()
})

it('answers an exact judgement to a client that closed its side after sending', async () => {
  const { url } = await testServer(probeJudge().options)
  const socket = connect(Number(new URL(url).port), '127.0.0.1')
  const body = JSON.stringify({ judge: 'choice', reference: 'B', responses: ['B'] })
  socket.end(`POST /score HTTP/1.1\r\nHost: a\r\nContent-Length: ${body.length}\r\n\r\n${body}`)
  expect((await socket.toArray()).join('')).toContain('"reward":1')
})
