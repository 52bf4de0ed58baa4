import { describe, expect, it } from 'vitest'
import type { ZodType } from 'zod'
import { CALCULATOR_ROUTES } from '../../src/http/calculator-routes.js'
import { testApp } from '../support/app.js'

const app = await testApp()
const [listing, definition, calculation] = CALCULATOR_ROUTES.map(({ reply }) => reply as ZodType)

describe('/calculators', () => {
  it('describes and calculates every calculator as openapi.yaml says', async () => {
    const { body } = await app.get('/calculators')
    expect(listing?.parse(body)).toEqual(body)
    for (const { id } of body.calculators) {
      const described = (await app.get(`/calculators/${id}`)).body
      expect(definition?.parse(described)).toEqual(described)
      const result = (
        await app.post(`/calculators/${id}`, { inputs: described.examples[0].inputs })
      ).body
      expect(calculation?.parse(result)).toEqual(result)
    }
  }, 60_000)

  it('lists one specialty, and refuses one that does not exist', async () => {
    const { body } = await app.get('/calculators?specialty=Obstetrics')
    expect(body.calculators).toContainEqual(
      expect.objectContaining({ id: 'due-date', kind: 'date' }),
    )
    expect(body.calculators).not.toContainEqual(expect.objectContaining({ id: 'bmi' }))
    expect((await app.get('/calculators?specialty=alchemy')).status).toBe(400)
  }, 60_000)

  it('gives the result with its steps', async () => {
    const { body } = await app.post('/calculators/bmi', { inputs: { weight: 81, height: '1.8 m' } })
    expect(body).toMatchObject({ value: 25, unit: 'kg/m²', steps: [{ value: 180 }, { value: 25 }] })
  })

  it.each([
    [{ inputs: { weight: 81 } }, 'inputs.height'],
    [{ inputs: { weight: -1, height: 180 } }, 'inputs.weight'],
    [{ inputs: [] }, 'inputs'],
    [{ weight: 81, height: 180 }, 'weight'],
  ])('refuses %j by name', async (request, field) => {
    const { status, body } = await app.post('/calculators/bmi', request)
    expect([status, body.error.field]).toEqual([400, field])
  })

  it('suggests ids for one that is unknown', async () => {
    const { status, body } = await app.get('/calculators/cockcroft')
    expect(status).toBe(404)
    expect(body.error.message).toContain('cockcroft-gault')
  })
})
