import { describe, expect, it } from 'vitest'
import { testApp } from '../support/app.js'

const ids = ['cockcroft-gault', 'wells-pe', 'due-date', 'gestational-age']

describe('POST /cases', () => {
  it('gives cases that /score takes as they are', async () => {
    const app = await testApp()
    const { status, body } = await app.post('/cases', { ids, count: 4, mixed_units: true })
    expect(status).toBe(200)
    expect(body.details.map(({ calculator }) => calculator).sort()).toEqual([...ids].sort())
    for (const problem of body.cases) {
      const responses = [`\\boxed{${problem.reference}}`, 'I cannot tell.']
      const scored = await app.post('/score', { ...problem, responses })
      expect(scored.body.results).toMatchObject([{ reward: 1, warnings: [] }, { reward: 0 }])
    }
  })

  it('pages through one stream', async () => {
    const app = await testApp()
    const page = async (offset: number, count: number) =>
      (await app.post('/cases', { ids, seed: 3, offset, count })).body.cases
    expect([...(await page(0, 3)), ...(await page(3, 4))]).toEqual(await page(0, 7))
  })

  it.each([
    [{ count: 0 }, 400, 'count'],
    [{ count: 4097 }, 413, 'count'],
    [{ seed: 1.5 }, 400, 'seed'],
    [{ split: 'dev' }, 400, 'split'],
    [{ relative_tolerance: 5 }, 400, 'relative_tolerance'],
    [{ mixedUnits: true }, 400, 'mixedUnits'],
    [{ ids: ['bim'] }, 400, 'ids[0]'],
  ])('refuses %j', async (request, status, field) => {
    const reply = await (await testApp()).post('/cases', request)
    expect(reply).toMatchObject({ status, body: { error: { field } } })
  })
})
