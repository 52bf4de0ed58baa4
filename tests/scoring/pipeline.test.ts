import { describe, expect, it, vi } from 'vitest'
import { untilAborted } from '../../src/core/abort.js'
import { MedjudgeError } from '../../src/core/errors.js'
import { type TestOptions, testApp } from '../support/app.js'
import { tempFolder } from '../support/files.js'
import { gate, probeJudge } from '../support/judges.js'

type Probe = ReturnType<typeof probeJudge>

const appWith = ({ options }: Probe, settings: TestOptions['settings'] = {}) =>
  testApp({ ...options, settings: { ...options.settings, ...settings } })
const body = (...responses: string[]) => ({ reference: 'yes', responses })

function heldJudge() {
  const { open, opened } = gate()
  const probe = probeJudge(({ answer }, _, { signal }) =>
    answer === 'quick' ? 1 : untilAborted(opened, signal).then(() => 0.5),
  )
  const asked = (count: number) =>
    vi.waitFor(() => expect(probe.responses).toHaveLength(count), 10_000)
  return { probe, open, asked }
}

describe('results', () => {
  it('fault 5: stay with their responses through duplicates, cache hits and uneven delays', async () => {
    const probe = probeJudge(async ({ answer }) => {
      await new Promise((done) => setTimeout(done, Number(answer.at(-1))))
      return Number(answer)
    })
    const app = await appWith(probe)
    const clients = Array.from({ length: 8 }, async (_, client) => {
      const rewards = Array.from({ length: 64 }, (_, at) => ((at * 7 + client * 13) % 40) / 100)
      const reply = await app.post('/score', body(...rewards.map((each) => each.toFixed(2))))
      expect(reply.body.results).toMatchObject(rewards.map((reward) => ({ reward })))
    })
    await Promise.all(clients)
    expect(probe.responses).toHaveLength(40)
  })

  it.each([Number.NaN, Infinity, -0.5, 1.5])(
    'fault 7: are errors when a judge gives %d, and are not cached',
    async (value) => {
      const probe = probeJudge(({ answer }) => (answer === 'odd' ? value : 1))
      const app = await appWith(probe)
      const reply = await app.post('/score', body('fine', 'odd'))
      expect(reply.body.results).toMatchObject([
        { reward: 1 },
        { error: { code: 'inference_failed' } },
      ])
      expect((await app.post('/score', body('odd'))).status).toBe(500)
      expect(probe.responses.map(({ answer }) => answer)).toEqual(['fine', 'odd', 'odd'])
    },
  )

  it('take the status of a retryable error when none could be judged', async () => {
    const app = await appWith(
      probeJudge(({ answer }) => {
        throw new MedjudgeError(answer === 'a' ? 'invalid_reference' : 'upstream_failed', 'no')
      }),
    )
    expect((await app.post('/score', body('a', 'b'))).status).toBe(502)
    expect(
      (await app.post('/compare', { reference: 'x', response_a: 'a', response_b: '' })).status,
    ).toBe(400)
  })

  it('of a batch succeed or fail by item', async () => {
    const app = await appWith(probeJudge())
    const items = [body('yes'), { refrence: 1 }, null, { ...body('a'), judge: 'none' }, body('no')]
    expect((await app.post('/score/batch', { items })).body.items).toMatchObject([
      { results: [{ reward: 1 }] },
      { error: { field: 'refrence' } },
      { error: { code: 'invalid_request' } },
      { error: { code: 'unknown_judge' } },
      { results: [{ reward: 0 }] },
    ])
    expect((await app.post('/score/batch', { items: [] })).body).toEqual({ items: [] })
  })

  it('of a comparison say which side a warning is about', async () => {
    const app = await appWith(probeJudge())
    const pair = { reference: 'yes', response_a: '<think>', response_b: '0.5', explain: true }
    expect((await app.post('/compare', pair)).body).toMatchObject({
      winner: 'B',
      probability: 0.25,
      warnings: [{ code: 'unfinished', message: expect.stringMatching(/^response_a: /) }],
      judged_b: '0.5',
    })
  })
})

describe('the cache', () => {
  it('spares a group its case work, and tells cases apart', async () => {
    const probe = probeJudge()
    const app = await appWith(probe)
    const first = await app.post('/score', body('yes', 'no'))
    expect((await app.post('/score', body('yes', 'no'))).body).toEqual(first.body)
    expect(probe.cases).toHaveLength(1)
    for (const change of [{ reference: 'no' }, { reasoning_open: true }]) {
      const changed = await app.post('/score', { ...body('yes'), ...change })
      expect(changed.body.results[0].reward).toBe(0)
    }
  })

  it('explains a hit with the text that was judged', async () => {
    const probe = probeJudge()
    const app = await appWith(probe)
    const request = body('<think>hm</think>yes')
    expect((await app.post('/score', request)).body.results[0]).not.toHaveProperty('judged')
    const explained = await app.post('/score', { ...request, explain: true })
    expect(explained.body.results).toMatchObject([{ reward: 1, judged: 'yes' }])
    expect(probe.responses).toHaveLength(1)
  })

  it('does not fail a request because the one whose work it shared has gone', async () => {
    const { probe, open, asked } = heldJudge()
    const { scoring } = (await appWith(probe)).services
    const caller = new AbortController()
    const leader = scoring.score(body('slow'), { signal: caller.signal })
    await asked(1)
    const follower = scoring.score(body('slow', 'quick'))
    await asked(2)
    caller.abort()
    await expect(leader).rejects.toMatchObject({ code: 'cancelled' })
    open()
    expect((await follower).results).toMatchObject([{ reward: 0.5 }, { reward: 1 }])
  })
})

describe('the deadline', () => {
  it('keeps what was judged, and frees the queue even if the judge never answers', async () => {
    const probe = probeJudge(({ answer }) => (answer === 'quick' ? 1 : new Promise(() => {})))
    const app = await appWith(probe, { deadline_seconds: 1, max_queued_responses: 2 })
    expect((await app.post('/score', body('quick', 'stuck'))).body.results).toMatchObject([
      { reward: 1 },
      { error: { code: 'deadline_exceeded', retryable: true } },
    ])
    expect((await app.post('/score', body('stuck', 'stuck'))).status).toBe(504)
  })
})

describe('admission', () => {
  it('refuses whole, before any work, and leaves other judges and health alone', async () => {
    const { probe, open, asked } = heldJudge()
    const app = await appWith(probe, { max_queued_responses: 3 })
    const waiting = app.post('/score', body('a', 'b'))
    await asked(2)
    const refused = await app.post('/score/batch', { items: [body('c'), body('d')] })
    expect([refused.status, refused.headers.get('retry-after')]).toEqual([503, '1'])
    expect((await app.post('/score', body('c', 'd', 'e', 'f'))).status).toBe(413)
    expect(probe.responses).toHaveLength(2)
    expect((await app.post('/score', { judge: 'format', responses: ['a'] })).status).toBe(200)
    expect((await app.get('/health/live')).status).toBe(200)
    open()
    expect((await waiting).status).toBe(200)
    expect((await app.post('/score', body('c', 'd', 'e'))).status).toBe(200)
    expect((await app.get('/metrics')).text).toContain('medjudge_queued_bytes 0\n')
  })

  it('holds an image once, however many requests carry or name it', async () => {
    const { probe, open, asked } = heldJudge()
    const bytes = Buffer.alloc(100_000, 7)
    const image_roots = [tempFolder({ 'a.png': bytes })]
    const app = await appWith(probe, { max_queued_bytes: 200_000, image_roots })
    const post = (answer: string, image: string) =>
      app.post('/score', { ...body(answer), images: [image] })
    const group = [...'abcdefgh'].map((answer, at) =>
      post(answer, at % 2 ? 'a.png' : bytes.toString('base64')),
    )
    await asked(8)
    expect(new Set(probe.cases.map(({ images }) => images[0]?.bytes)).size).toBe(1)
    expect((await post('i', Buffer.alloc(100_000, 8).toString('base64'))).status).toBe(503)
    expect((await post('i', Buffer.alloc(200_001).toString('base64'))).status).toBe(413)
    open()
    for (const { status } of await Promise.all(group)) expect(status).toBe(200)
  })

  it('keeps part of the memory from a judge that is stuck', async () => {
    const { probe, open, asked } = heldJudge()
    const app = await appWith(probe, { max_queued_bytes: 100_000 })
    const waiting = app.post('/score', body('a'.repeat(40_000)))
    await asked(1)
    expect((await app.post('/score', body('b'))).status).toBe(503)
    expect((await app.post('/score', { judge: 'format', responses: ['b'] })).status).toBe(200)
    open()
    expect((await waiting).status).toBe(200)
  })
})
