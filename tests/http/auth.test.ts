import { once } from 'node:events'
import { get } from 'node:http'
import { expect, it } from 'vitest'
import { keyChecker } from '../../src/http/auth.js'
import { ROUTES } from '../../src/http/routes.js'
import { testApp, testServer } from '../support/app.js'

const OPEN = [
  '/health/live',
  '/health/ready',
  '/metrics',
  '/openapi.yaml',
  '/',
  '/docs',
  '/assets/{file}',
]

it('leaves only health, metrics and the static pages open', async () => {
  const app = await testApp({ server: { api_key: ['key'] } })
  const open: string[] = []
  for (const { method, path } of ROUTES) {
    const { status } = await app.send(path.replace(/\{\w+\}/, 'x'), { method })
    if (status !== 401) open.push(path)
  }
  expect(open.sort()).toEqual(OPEN.toSorted())
})

it("takes the key from a URL's userinfo", async () => {
  const key = 'p@ss/w:rd#%'
  const { url } = await testServer({ server: { api_key: [key] } })
  const statusWith = async (userinfo: string) => {
    const [reply] = await once(
      get(`${url.replace('//', `//${userinfo}@`)}/calculators/bmi`),
      'response',
    )
    return reply.resume().statusCode
  }
  expect(await statusWith(`trainer:${encodeURIComponent(key)}`)).toBe(200)
  expect(await statusWith('trainer:wrong')).toBe(401)
})

it.each([3, 255, 256, 257, 1000])('takes a key of %i characters, and nothing near it', (length) => {
  const key = 'k'.repeat(length)
  const check = keyChecker(['other', key])
  expect(() => check(`Bearer ${key}`)).not.toThrow()
  const near = [key.slice(1), `${key}k`, `${key}\0`, `${key.slice(1)}K`, `${key.slice(1)}ū`, '']
  for (const wrong of near) {
    expect(() => check(`Basic ${Buffer.from(`:${wrong}`).toString('base64')}`)).toThrow('wrong')
  }
})
