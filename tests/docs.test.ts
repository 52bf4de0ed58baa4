import { readFileSync } from 'node:fs'
import { expect, it } from 'vitest'
import { SETTING_NAMES } from '../src/cli/settings.js'
import { ERROR_CODES } from '../src/core/errors.js'
import { WARNING_CODES } from '../src/core/warnings.js'
import { testApp } from './support/app.js'

const page = (name: string) => readFileSync(new URL(`../docs/${name}.md`, import.meta.url), 'utf8')
const missingFrom = (name: string, words: readonly string[]) =>
  words.filter((word) => !page(name).includes(`| \`${word}\` |`))

it('has a row for every setting, error and warning', () => {
  expect(missingFrom('configuration', SETTING_NAMES)).toEqual([])
  expect(missingFrom('api', [...ERROR_CODES, ...WARNING_CODES])).toEqual([])
})

it("shows the reply that the API page's example gets", async () => {
  const [, body, reply = ''] = /-d '(.*?)'\n```\s+```json(.*?)```/s.exec(page('api')) ?? []
  const served = await (await testApp()).send('/score', { method: 'POST', body })
  expect(served.body).toEqual({ ...JSON.parse(reply), version: expect.any(String) })
})
