import { once } from 'node:events'
import { createServer, type ServerResponse } from 'node:http'
import type { AddressInfo } from 'node:net'
import { setTimeout as sleep } from 'node:timers/promises'
import { getRequestListener } from '@hono/node-server'
import { fieldError } from '../core/parse.js'
import { createApp } from './app.js'
import type { Services } from './route.js'
import type { ServerSettings } from './settings.js'

export interface RunningServer {
  url: string
  /** Fails readiness, stops listening, and resolves once every request has been answered. */
  close(): Promise<void>
}

/** Node's 511 overflows when a whole rollout connects at once. The kernel lowers it to somaxconn. */
const BACKLOG = 65_535
/** For replies to be written after the last deadline. */
const FLUSH_MS = 5000

const LISTEN_FAULTS: Record<string, [setting: string, cause: string]> = {
  EADDRINUSE: ['port', 'the port is in use'],
  EACCES: ['port', 'permission denied'],
  EADDRNOTAVAIL: ['host', 'not an address of this machine'],
}

export async function startServer(
  services: Services,
  settings: ServerSettings,
): Promise<RunningServer> {
  let draining = false
  const app = createApp(services, { apiKeys: settings.api_key, isDraining: () => draining })
  const listener = getRequestListener(app.fetch)
  const deadlineMs = Math.ceil(services.settings.deadline_seconds * 1000)
  const unanswered = new Set<ServerResponse>()

  // TCP keep-alive finds peers that vanished, and stops NAT from forgetting a waiting request.
  const server = createServer(
    { keepAlive: true, keepAliveInitialDelay: 30_000 },
    (request, reply) => {
      if (draining) closeAfter(reply)
      unanswered.add(reply)
      reply.once('close', () => unanswered.delete(reply))
      void listener(request, reply)
    },
  )
  server.keepAliveTimeout = Math.ceil(settings.keep_alive_seconds * 1000)
  server.requestTimeout = Math.max(deadlineMs, server.headersTimeout)

  const { host, port } = settings
  try {
    await once(server.listen({ host, port, backlog: BACKLOG }), 'listening')
  } catch (error) {
    const { code = '', message } = error as NodeJS.ErrnoException
    const [setting, cause] = LISTEN_FAULTS[code] ?? ['host', message]
    throw fieldError('invalid_config', setting, `cannot listen on ${host}:${port}: ${cause}`)
  }

  async function close(): Promise<void> {
    draining = true
    for (const reply of unanswered) closeAfter(reply)
    // Load balancers take a moment to stop sending.
    await sleep(settings.shutdown_delay_seconds * 1000)
    const closed = once(server.close(), 'close')
    const giveUp = setTimeout(() => server.closeAllConnections(), deadlineMs + FLUSH_MS)
    // Also covers connections that have sent nothing, which Node does not count as idle.
    const sweep = setInterval(() => unanswered.size === 0 && server.closeAllConnections(), 100)
    await closed
    clearTimeout(giveUp)
    clearInterval(sweep)
  }

  let closing: Promise<void> | undefined
  return { url: urlOf(server.address() as AddressInfo), close: () => (closing ??= close()) }
}

function closeAfter(reply: ServerResponse): void {
  if (!reply.headersSent) reply.setHeader('connection', 'close')
}

function urlOf({ address, family, port }: AddressInfo): string {
  return `http://${family === 'IPv6' ? `[${address}]` : address}:${port}`
}
