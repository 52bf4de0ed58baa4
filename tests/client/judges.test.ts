import { describe, expect, it, onTestFinished } from 'vitest'
import {
  createJudges,
  type Judges,
  MedjudgeClient,
  MedjudgeError,
  rewardsOf,
} from '../../src/index.js'
import { testServer } from '../support/app.js'
import { probeJudge } from '../support/judges.js'
import { mockServer } from '../support/mock-server.js'

const judges = { baseline: false as const }
const CASE = { options: ['Left', 'Right'], reference: 'B' }
const REQUEST = { ...CASE, responses: ['B', 'A'] }

const WAYS: Record<string, () => Promise<Judges>> = {
  async client() {
    const { url } = await testServer({ settings: { judges }, server: { api_key: ['key'] } })
    return new MedjudgeClient({ url: `${url}/`, apiKey: 'key' })
  },
  async library() {
    const local = await createJudges({ judges })
    onTestFinished(() => local.close())
    return local
  },
}

describe.each(Object.entries(WAYS))('the %s', (_, create) => {
  it('scores, compares and lists', async () => {
    const api = await create()
    const reply = await api.score({ ...REQUEST, images: [new Uint8Array([1, 2, 3])] })
    expect(rewardsOf(reply)).toEqual([1, 0])
    expect((await api.compare({ ...CASE, response_a: 'A', response_b: 'B' })).winner).toBe('B')
    expect(await api.list()).toContainEqual(
      expect.objectContaining({ name: 'choice', version: reply.version }),
    )
    const items = await api.scoreBatch([REQUEST, { ...REQUEST, judge: 'none' }], {
      version: [reply.version],
    })
    expect(items).toMatchObject([{ judge: 'choice' }, { error: { code: 'unknown_judge' } }])
    expect(() => items.map(rewardsOf)).toThrow(MedjudgeError)
  })

  it('rejects with the error, or with the reason for an abort', async () => {
    const api = await create()
    await expect(api.score(REQUEST, { version: 'old' })).rejects.toMatchObject({
      code: 'version_mismatch',
    })
    await expect(api.score({ ...REQUEST, reference: Number.NaN })).rejects.toMatchObject({
      field: 'reference',
    })
    await expect(
      api.score(REQUEST, { signal: AbortSignal.abort(new Error('enough')) }),
    ).rejects.toThrow('enough')
  })
})

describe('the client', () => {
  it("retries a dropped connection and a proxy's error, and bounds what is in flight", async () => {
    let [active, most] = [0, 0]
    const server = await mockServer((request, reply) => {
      if (server.paths.length === 1) return void request.socket.destroy()
      if (server.paths.length === 2) return void reply.writeHead(502).end('<html>')
      most = Math.max(most, ++active)
      setTimeout(() => {
        active -= 1
        reply.end('{"judges": []}')
      }, 20)
    })
    const client = new MedjudgeClient({ url: `${server.url}/prefix`, concurrency: 2 })
    await Promise.all(Array.from({ length: 6 }, () => client.list()))
    expect(server.paths).toEqual(Array(8).fill('/prefix/judges'))
    expect(most).toBeLessThanOrEqual(2)
  })

  it('gives up rather than come back before Retry-After', async () => {
    const server = await mockServer((_, reply) =>
      reply.writeHead(503, { 'retry-after': '60' }).end(),
    )
    await expect(new MedjudgeClient({ url: server.url, retrySeconds: 30 }).list()).rejects.toThrow(
      '503',
    )
    expect(server.paths).toHaveLength(1)
  })

  it('times out an attempt, and takes no foreign reply for a result', async () => {
    const silent = await mockServer(() => {})
    const impatient = new MedjudgeClient({ url: silent.url, timeoutSeconds: 0.05, retrySeconds: 0 })
    await expect(impatient.list()).rejects.toThrow('did not answer in time')
    const foreign = await mockServer((_, reply) => reply.end('{"data": []}'))
    await expect(new MedjudgeClient({ url: foreign.url }).score(REQUEST)).rejects.toThrow(
      'not from a medjudge',
    )
  })

  it('asks again for a result that failed in passing', async () => {
    const probe = probeJudge(({ answer }) =>
      answer === 'b' && probe.responses.length < 3 ? Number.NaN : 1,
    )
    const client = new MedjudgeClient({ url: (await testServer(probe.options)).url })
    expect(rewardsOf(await client.score({ question: 'Why?', responses: ['a', 'b'] }))).toEqual([
      1, 1,
    ])
    expect(probe.responses.map(({ answer }) => answer)).toEqual(['a', 'b', 'b'])
  })
})
