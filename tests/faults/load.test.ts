import { expect, it, vi } from 'vitest'
import { testApp, testServer } from '../support/app.js'
import { degenerateResponses } from '../support/bad-input.js'
import { gate, probeJudge } from '../support/judges.js'

it.each(['Thought process:', 'Solution', "Let's solve this problem step by step.", ':', ' '])(
  'fault 8: the content-free %j earns nothing from an exact judge',
  async (response) => {
    const cases = [
      { judge: 'choice', reference: 'A' },
      { reference: 5, unit: 'mg', kind: 'integer' },
    ]
    const items = cases.map((fields) => ({ ...fields, responses: [response] }))
    const { body } = await (await testApp()).post('/score/batch', { items })
    expect(body.items).toMatchObject(cases.map(() => ({ results: [{ reward: 0 }] })))
  },
)

it.each([
  [{ judge: 'choice', reference: 'B' }, 'B'],
  [{ judge: 'calculation', reference: '1.2' }, '1.2'],
  [{ judge: 'labels', reference: ['edema'] }, 'edema'],
])('fault 11: 200 kB of junk earns 0 from %j, and harms no other answer', async (fields, right) => {
  const junk = degenerateResponses(200_000)
  const { body } = await (await testApp()).post('/score', {
    ...fields,
    responses: [...junk, right],
  })
  expect(body.results.map(({ reward }) => reward)).toEqual([...junk.map(() => 0), 1])
})

/** A server whose judge answers nothing until `open` is called. */
async function heldServer(max_queued_responses: number) {
  const { open, opened } = gate()
  const probe = probeJudge(({ answer }) => opened.then(() => Number(answer)))
  const settings = { ...probe.options.settings, max_queued_responses }
  const server = await testServer({ ...probe.options, settings })
  const send = (at: number) =>
    server.post('/score', {
      reference: 'a',
      images: [btoa(`image ${at}`)],
      responses: [`${at / 1000}`],
    })
  const holding = (count: number) =>
    vi.waitFor(() => expect(probe.responses).toHaveLength(count), 100_000)
  return { server, probe, open, send, holding }
}
const upTo = (count: number) => Array.from({ length: count }, (_, at) => at)

it('fault 12: a burst on new connections waits, and each request gets its own reward', async () => {
  const { open, send, holding } = await heldServer(65_536)
  const replies = upTo(256).map(send)
  await holding(256)
  open()
  const rewards = (await Promise.all(replies)).map(({ body }) => body.results[0].reward)
  expect(rewards).toEqual(upTo(256).map((at) => at / 1000))
})

it('fault 13: a refused request is not kept, and its image reaches no judge', async () => {
  const { server, probe, open, send, holding } = await heldServer(8)
  const queuedBytes = async () =>
    /_queued_bytes (\d+)/.exec((await server.get('/metrics')).text)?.[1]
  const admitted = upTo(8).map(send)
  await holding(8)
  const before = await queuedBytes()
  const refused = await Promise.all(upTo(100).slice(8).map(send))
  expect(new Set(refused.map(({ status }) => status))).toEqual(new Set([503]))
  expect([probe.cases.length, await queuedBytes()]).toEqual([8, before])
  open()
  await Promise.all(admitted)
})

it('fault 14: health and metrics answer while the queue is full', async () => {
  const { server, open, send, holding } = await heldServer(1)
  const admitted = send(0)
  await holding(1)
  expect((await send(1)).status).toBe(503)
  expect((await server.get('/health/live')).status).toBe(200)
  expect((await server.get('/metrics')).text).toContain('queued_responses{judge="probe"} 1\n')
  open()
  await admitted
})
