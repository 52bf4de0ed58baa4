// The servers that overhead.ts loads, in one process, which reports its CPU time when asked.
import { once } from 'node:events'
import type { AddressInfo } from 'node:net'
import { devNull } from 'node:os'
import { serve } from '@hono/node-server'
import { Hono } from 'hono'
import { destination, pino, stdTimeFunctions } from 'pino'
import { startServer } from '../../src/http/server.js'
import { serverSettings } from '../../src/http/settings.js'
import { createServices } from '../../src/scoring/services.js'
import { scoringSettings } from '../../src/scoring/settings.js'

const [key, collector] = process.argv.slice(2)
const REPLY = {
  judge: 'choice',
  version: '0123456789abcdef',
  results: [{ reward: 1, aspects: { accuracy: 1 }, truncated: false, warnings: [] }],
}

async function emptyRoute(): Promise<number> {
  const app = new Hono().post('/score', async (context) => {
    await context.req.json()
    return context.json(REPLY)
  })
  const serverOptions = { keepAliveTimeout: 600_000 }
  const server = serve({ fetch: app.fetch, hostname: '127.0.0.1', port: 0, serverOptions })
  await once(server, 'listening')
  return (server.address() as AddressInfo).port
}

async function medjudge({ judging = false, ...settings }): Promise<number> {
  const logger = pino({ timestamp: stdTimeFunctions.isoTime }, destination(devNull))
  const scoring = scoringSettings.parse({ judges: { baseline: false } })
  const services = await createServices(scoring, { logger })
  if (!judging) services.scoring.score = () => Promise.resolve(REPLY)
  const given = serverSettings.parse({
    port: 0,
    api_key: [key],
    max_connection_seconds: 0,
    ...settings,
  })
  return Number(new URL((await startServer(services, given)).url).port)
}

const ports = {
  'an empty Hono route': await emptyRoute(),
  'the HTTP layer alone': await medjudge({}),
  'with every request logged': await medjudge({ log_requests_per_second: 1e9 }),
  'with every request traced': await medjudge({ otlp_endpoint: collector }),
  'with the judge choice, uncached': await medjudge({ judging: true }),
}
process.on('message', () => process.send?.(process.cpuUsage()))
process.on('disconnect', () => process.exit())
process.send?.(ports)
