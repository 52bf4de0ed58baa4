import { readFileSync } from 'node:fs'
import { expect, it } from 'vitest'
import { parse } from 'yaml'
import { testApp } from '../support/app.js'

const committed = readFileSync(new URL('../../openapi.yaml', import.meta.url), 'utf8')

it('is not stale; `npm run openapi` writes it', async () => {
  expect((await (await testApp()).get('/openapi.yaml')).text).toBe(committed)
})

it('refers only to schemas that it holds', () => {
  const held = Object.keys(parse(committed).components.schemas)
  const wanted = [...committed.matchAll(/\$ref: "#\/components\/schemas\/(.*)"/g)].map(
    ([, id]) => id,
  )
  expect(new Set(wanted)).toEqual(new Set(held))
})
