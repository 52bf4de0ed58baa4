import { onTestFinished } from 'vitest'
import type { z } from 'zod'
import { createApp } from '../../src/http/app.js'
import { startServer } from '../../src/http/server.js'
import { serverSettings } from '../../src/http/settings.js'
import { createServices, type ServicesOptions } from '../../src/scoring/services.js'
import { scoringSettings } from '../../src/scoring/settings.js'

export interface TestOptions extends ServicesOptions {
  settings?: z.input<typeof scoringSettings>
  server?: z.input<typeof serverSettings>
}

/** Judges load when first used, so a test that leaves `baseline` alone starts no model. */
export function testServices({ settings, ...options }: TestOptions = {}) {
  return createServices(scoringSettings.parse({ log_level: 'silent', ...settings }), options)
}

/** The real routes without a socket. Call `close` if the test loads a model. */
export async function testApp(options: TestOptions = {}) {
  const services = await testServices(options)
  const app = createApp(services, { apiKeys: options.server?.api_key ?? [] })
  const request = async (path: string, init?: RequestInit) =>
    app.fetch(new Request(`http://localhost${path}`, init))
  return { services, ...caller(request), close: () => services.scoring.judges.close() }
}

/** A real server on a free port, which stops when the test ends. */
export async function testServer(options: TestOptions = {}) {
  const services = await testServices(options)
  const server = await startServer(services, serverSettings.parse({ port: 0, ...options.server }))
  onTestFinished(async () => {
    await server.close()
    await services.scoring.judges.close()
  })
  return { services, ...server, ...caller((path, init) => fetch(server.url + path, init)) }
}

function caller(request: (path: string, init?: RequestInit) => Promise<Response>) {
  async function send(path: string, init?: RequestInit) {
    const response = await request(path, init)
    const { status, headers } = response
    const text = await response.text()
    const isJson = headers.get('content-type')?.includes('json')
    return { status, headers, text, body: isJson ? JSON.parse(text) : undefined }
  }
  return {
    send,
    get: (path: string, headers: Record<string, string> = {}) => send(path, { headers }),
    post: (path: string, body: unknown, headers: Record<string, string> = {}) =>
      send(path, { method: 'POST', body: JSON.stringify(body), headers }),
  }
}

export type TestApp = Awaited<ReturnType<typeof testApp>>
