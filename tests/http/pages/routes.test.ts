import { readFileSync } from 'node:fs'
import { expect, it } from 'vitest'
import { EXAMPLES } from '../../../src/http/pages/examples.js'
import { schemaView } from '../../../src/http/pages/schema-view.js'
import { ROUTES } from '../../../src/http/routes.js'
import { testApp } from '../../support/app.js'

const app = await testApp()

it.each(['/', '/docs'])(
  '%s links only to what this server has, by relative paths',
  async (path) => {
    const { text, headers } = await app.get(path)
    expect(headers.get('content-security-policy')).toMatch(/^default-src 'none'; /)
    expect(headers.get('content-security-policy')).not.toMatch(/unsafe|https?:|\*/)
    const links = new Set(
      [...text.matchAll(/(?:href|src)="([^"]*)"/g)].map(([, link = '']) => link),
    )
    expect(links.size).toBeGreaterThan(4)
    for (const link of links) {
      expect(link).not.toMatch(/^(\/|\w+:)/)
      const { pathname, hash } = new URL(link, `http://localhost${path}`)
      const target = await app.get(pathname)
      expect(target.status, link).toBe(200)
      if (hash) expect(target.text, link).toContain(`id="${hash.slice(1)}"`)
    }
  },
)

it('serves no file but the assets', async () => {
  for (const file of ['..%2F..%2Fpackage.json', '..%2Fplayground.html', 'constructor']) {
    expect((await app.get(`/assets/${file}`)).status).toBe(404)
  }
})

it('describes every route, with its fields', async () => {
  const { text } = await app.get('/docs')
  for (const { operationId, unlisted } of ROUTES) {
    expect(text.includes(`id="${operationId}"`), operationId).toBe(!unlisted)
  }
  expect(text).toContain('<code>tolerance.relative</code>')
  expect(text).toContain('<code>responses</code> <small>required</small>')
})

it('shows a description as text', () => {
  const view = schemaView({ properties: { tag: { description: 'A <think> or `<answer>` block' } } })
  expect(String(view)).toContain('A &lt;think&gt; or <code>&lt;answer&gt;</code> block')
})

it.each(Object.entries(EXAMPLES))('has a working example of %s', async (id, { path, body }) => {
  expect(ROUTES.map(({ operationId }) => operationId)).toContain(id)
  const { status, text } = await app.post(path, body)
  expect(status, text).toBe(200)
  expect(text).not.toContain('"error"')
})

it("ships the pages' files", () => {
  const manifest = readFileSync(new URL('../../../package.json', import.meta.url), 'utf8')
  expect(JSON.parse(manifest).files).toContain('web')
})
