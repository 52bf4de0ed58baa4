import { readFileSync } from 'node:fs'
import { expect, it } from 'vitest'
import { settingsPage } from '../scripts/settings-page.js'
import { SETTING_NAMES } from '../src/cli/settings.js'
import { ERROR_CODES } from '../src/core/errors.js'
import { WARNING_CODES } from '../src/core/warnings.js'
import { testApp } from './support/app.js'

const page = (name: string) => readFileSync(new URL(`../docs/${name}.md`, import.meta.url), 'utf8')
const missingFrom = (name: string, words: readonly string[]) =>
  words.filter((word) => !page(name).includes(`| \`${word}\` |`))

it('has a row for every setting, error and warning', () => {
  expect(missingFrom('settings', SETTING_NAMES)).toEqual([])
  expect(missingFrom('api', [...ERROR_CODES, ...WARNING_CODES])).toEqual([])
})

it('has a current settings page; `npm run settings-page` writes it', () => {
  expect(page('settings')).toBe(settingsPage())
})

it('gives each limit its true default', () => {
  const rows = page('limits').match(/^\| `\w+` \| [^|]+\|/gm) ?? []
  expect(rows.length).toBeGreaterThan(10)
  expect(rows.filter((row) => !settingsPage().includes(row))).toEqual([])
})

it('links each of the 22 faults to tests that are named for it', () => {
  const rows = [...page('faults').matchAll(/^\| (\d+) \|.*/gm)]
  expect(rows.map(([, fault]) => Number(fault))).toEqual(
    Array.from({ length: 22 }, (_, at) => at + 1),
  )
  for (const [row, fault] of rows) {
    const paths = row.match(/\.\.\/tests\/[^)]+/g) ?? []
    expect(paths, row).not.toEqual([])
    for (const path of paths) {
      const source = readFileSync(new URL(path, import.meta.url), 'utf8')
      expect(new RegExp(`fault ${fault}[:,]`).test(source), `${fault} in ${path}`).toBe(true)
    }
  }
})

it("shows the reply that the API page's example gets", async () => {
  const [, body, reply = ''] = /-d '(.*?)'\n```\s+```json(.*?)```/s.exec(page('api')) ?? []
  const served = await (await testApp()).send('/score', { method: 'POST', body })
  expect(served.body).toEqual({ ...JSON.parse(reply), version: expect.any(String) })
})
