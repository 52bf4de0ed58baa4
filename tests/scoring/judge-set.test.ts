import { describe, expect, it, vi } from 'vitest'
import type { Judge } from '../../src/judges/judge.js'
import { type TestOptions, testApp, testServices } from '../support/app.js'
import { gate, probeJudge } from '../support/judges.js'

const probe = { kind: 'probe' }

async function versionOf(settings: TestOptions['settings'], overrides: Partial<Judge> = {}) {
  const kinds = { probe: probeJudge(undefined, overrides).kind }
  return (await (await testServices({ kinds, settings })).scoring.judges.get('j')).fingerprint
}

describe('a version', () => {
  it('moves with whatever can move a score, and with nothing else', async () => {
    const blend = { kind: 'blend', weights: { m: 1 } }
    const versions = await Promise.all([
      versionOf({ judges: { j: probe } }),
      versionOf({ judges: { j: probe } }, { fingerprint: 'new weights' }),
      versionOf({ judges: { j: { ...probe, tag: 'a' } } }),
      versionOf({ judges: { j: { ...probe, threshold: 0.5 } } }),
      versionOf({ judges: { j: probe }, reasoning_markers: [] }),
      versionOf({ judges: { j: blend, m: probe } }),
      versionOf({ judges: { j: blend, m: { ...probe, threshold: 0.5 } } }),
    ])
    expect(new Set(versions).size).toBe(versions.length)
    expect(await versionOf({ judges: { k: probe, j: probe }, workers: 3, cache_bytes: 0 })).toBe(
      versions[0],
    )
  })

  it('can be pinned on every scoring route', async () => {
    const app = await testApp(probeJudge().options)
    const item = { reference: 'a', responses: ['a'] }
    const { version } = (await app.post('/score', item)).body
    const calls = {
      '/score': item,
      '/score/batch': { items: [item] },
      '/compare': { reference: 'a', response_a: 'a', response_b: 'b' },
      '/slime': { prompt: 'Q', response: 'a', label: 'a' },
      '/openrlhf/probe': { query: ['Qa'], prompts: ['Q'], labels: ['a'] },
      '/classify': { input: '[INST]Q[/INST]a' },
      '/verify': { responses_create_params: { input: 'Q' }, response: { output: [] } },
    }
    for (const [path, body] of Object.entries(calls)) {
      const queries = [
        `version=${version}`,
        `version=x&version=${version}`,
        'version=x',
        'version=',
        'verison=x',
      ]
      const replies = await Promise.all(queries.map((query) => app.post(`${path}?${query}`, body)))
      expect(
        replies.map(({ status }) => status),
        path,
      ).toEqual([200, 200, 409, 409, 400])
    }
  })
})

it('makes a reward 0 or 1 at a threshold, and leaves the aspects', async () => {
  const judges = { strict: { ...probe, threshold: 0.7 } }
  const app = await testApp({ kinds: { probe: probeJudge().kind }, settings: { judges } })
  const fields = { judge: 'strict', reference: 'x' }
  expect(
    (await app.post('/score', { ...fields, responses: ['0.69', '0.7'] })).body.results,
  ).toMatchObject([
    { reward: 0, aspects: { accuracy: 0.69 } },
    { reward: 1, aspects: { accuracy: 0.7 } },
  ])
  const verdict = await app.post('/compare', { ...fields, response_a: '0.8', response_b: '0.9' })
  expect(verdict.body).toMatchObject({ winner: 'tie', aspects: { accuracy: { winner: 'B' } } })
})

it.each([
  [{ judges: { j: {} } }, 'judges.j.kind: is required'],
  [{ judges: { j: { kind: 'oracle' } } }, 'judges.j.kind: unknown kind'],
  [{ judges: { j: { kind: 'choice', treshold: 1 } } }, 'judges.j.treshold: unknown field'],
  [{ judges: { choice: { threshold: 0 } } }, 'judges.choice.threshold'],
  [{ judges: { 'a/b': { kind: 'choice' } } }, 'a name is up to'],
  [{ judges: { j: { kind: 'blend', weights: { k: 1 } } } }, 'its member k is not a judge'],
  [{ judges: { j: { kind: 'blend', weights: { j: 1 } } } }, 'made of itself: j > j'],
  [{ judges: { basline: false as const } }, 'only a built-in judge'],
  [{ default_judge: 'j' }, 'default_judge: no judge is named j'],
  [{ image_roots: ['no/such/folder'] }, 'image_roots[0]'],
])('refuses the settings %j at start-up', async (settings, message) => {
  await expect(testServices({ settings })).rejects.toThrow(message)
})

it('is live at once, ready after warm-up, and holds early requests until then', async () => {
  const { open, opened } = gate()
  const close = vi.fn(async () => {})
  const { kind } = probeJudge(undefined, { close })
  const slow: typeof kind = {
    ...kind,
    create: (...given) => opened.then(() => kind.create(...given)),
  }
  const judges = { baseline: { kind: 'slow' } }
  const app = await testApp({ kinds: { slow }, settings: { judges } })
  const warming = app.services.scoring.judges.warm()
  const early = app.post('/score', { reference: 'a', responses: ['a'] })
  expect((await app.get('/health/live')).status).toBe(200)
  expect((await app.get('/health/ready')).status).toBe(503)
  open()
  await warming
  expect((await app.get('/health/ready')).status).toBe(200)
  expect((await early).body).toMatchObject({ judge: 'baseline', results: [{ reward: 1 }] })
  expect((await app.get('/judges')).body.judges).toContainEqual(
    expect.objectContaining({ name: 'baseline', default: true, deterministic: true }),
  )
  await Promise.all([app.close(), app.close()])
  expect(close).toHaveBeenCalledOnce()
})
